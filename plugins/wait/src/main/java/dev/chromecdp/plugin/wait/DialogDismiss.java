package dev.chromecdp.plugin.wait;

import dev.chromecdp.core.settings.DialogAnswer;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Expectation;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "dialog dismiss", header = "Close the native dialog as Cancel would.")
@Examples("dialog dismiss")
public final class DialogDismiss implements Verb {
  @Mixin final Expectation expectation = new Expectation();

  @Override
  public Result run(Context context) {
    return Dialogs.answer(context, DialogAnswer.DISMISS, null);
  }
}
