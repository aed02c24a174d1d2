package dev.chromecdp.plugin.recipes;

import dev.chromecdp.core.Environment;
import dev.chromecdp.core.Json;
import dev.chromecdp.policy.Access;
import dev.chromecdp.policy.Addresses;
import dev.chromecdp.verbs.CommandListener;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Ending;

/** Puts each command that drove the browser, or waited on it, into its session's journal. */
public final class JournalKeeper implements CommandListener {
  /** The id that an interactive shell gives each command which the person types. */
  static final String SHELL = "CALLER_SHELL";

  @Override
  public void ended(Context context, Account account) {
    Environment environment = context.environment();
    String verb = account.verb().name();
    Ending ending = account.ending();
    if ((account.usedBrowser() || account.access() != Access.META || verb.equals("wait"))
        && environment.isRecorded()) {
      String url =
          account.access() == Access.NAVIGATE && ending.result() != null
              ? Json.tree(ending.result()).path("url").asString(account.url())
              : account.url();
      new Journal(context.settings())
          .add(
              Journal.Entry.now(
                  verb,
                  url.isEmpty() ? "" : Addresses.bareOrigin(url),
                  ending.ok(),
                  environment.variable(SHELL).orElse(null),
                  ending.ok() ? new Replayer(account, context).replay().orElse(null) : null));
    }
  }
}
