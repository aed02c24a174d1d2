package dev.chromecdp.mcp.keys;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "admin keys rotate",
    header = "Revoke a key, and print a new one with its tenant, scopes and expiry.")
@Examples("admin keys rotate k_3fJ9xQ2mLp")
public final class KeysRotate extends KeysVerb {
  @Parameters(paramLabel = "<id>", description = "The key's id, from admin keys list.")
  private String id = "";

  @Override
  public Result run(Context context) {
    List<ApiKey.Issued> made = new ArrayList<>();
    new Keys(context.environment())
        .revoke(
            id,
            old -> {
              if (!old.state().equals("active")) {
                throw new Failure(
                    ErrorCode.GENERIC,
                    "the key %s is %s".formatted(old.id(), old.state()),
                    "make another with chrome-cdp admin keys create");
              }
              made.add(
                  ApiKey.issue(old.tenant(), old.scopes(), old.description(), old.expiresAt()));
              return List.of(made.getFirst().key());
            });
    return show(made.getFirst(), context);
  }
}
