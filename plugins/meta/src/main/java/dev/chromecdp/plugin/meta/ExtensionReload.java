package dev.chromecdp.plugin.meta;

import dev.chromecdp.core.Audience;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Text;
import dev.chromecdp.policy.Access;
import dev.chromecdp.transport.ExtensionProfile;
import dev.chromecdp.transport.extension.ExtensionFolder;
import dev.chromecdp.transport.extension.Pairing;
import dev.chromecdp.transport.extension.Peer;
import dev.chromecdp.transport.extension.Reception;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.OnlyFor;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.util.List;
import picocli.CommandLine.Command;

@Command(
    name = "extension reload",
    header = "Bring the extension up to date in every profile that is connected.",
    description = "Commands that are running through it are broken off.")
@Examples("extension reload")
@OnlyFor(Audience.PERSON)
public final class ExtensionReload implements Verb {
  private static final String BY_HAND =
      "at chrome://extensions, check that chrome-cdp is on and was loaded from the folder that"
          + " chrome-cdp extension path gives, and press its reload button";

  @Override
  public Access access() {
    return Access.META;
  }

  @Override
  public boolean administers() {
    return true;
  }

  @Override
  public Result run(Context context) {
    var _ = Pairing.of(context.environment()).orElseThrow(ExtensionProfile::unpaired);
    Pairing pairing = ExtensionFolder.write(context.environment(), false);
    Reception reception = Reception.open(pairing);
    List<Peer> before = reception.everyone(ExtensionProfile.PATIENCE);
    if (before.isEmpty()) {
      throw ExtensionProfile.absent();
    }
    before.forEach(Peer::reload);
    List<ExtensionProfile.Shown> after =
        before.stream().map(old -> successor(old, reception, context).shown()).toList();
    return Result.of(
        "reloaded the extension in " + Text.count(after.size(), "profile"),
        "version",
        ExtensionFolder.build(),
        "browsers",
        after);
  }

  private static ExtensionProfile successor(Peer old, Reception reception, Context context) {
    String id = old.about().id();
    var _ = context.deadline().await(old.gone(), "the extension to stop");
    return reception
        .await(
            peer -> !peer.equals(old) && peer.about().id().equals(id),
            ExtensionProfile.PATIENCE.multipliedBy(2))
        .filter(peer -> peer.about().current())
        .map(ExtensionProfile::new)
        .orElseThrow(
            () ->
                new Failure(
                    ErrorCode.CONNECTION_FAILED,
                    "the extension in profile %s did not come back as version %s"
                        .formatted(id, ExtensionFolder.build()),
                    BY_HAND));
  }
}
