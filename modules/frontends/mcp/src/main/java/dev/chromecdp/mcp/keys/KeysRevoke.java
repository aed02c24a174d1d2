package dev.chromecdp.mcp.keys;

import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "admin keys revoke",
    header = "End a key, along with its sessions and the calls that it has under way.")
@Examples("admin keys revoke k_3fJ9xQ2mLp")
public final class KeysRevoke extends KeysVerb {
  @Parameters(paramLabel = "<id>", description = "The key's id, from admin keys list.")
  private String id = "";

  @Override
  public Result run(Context context) {
    new Keys(context.environment()).revoke(id, _ -> List.of());
    context.note("revoked " + id);
    return Result.printed(0);
  }
}
