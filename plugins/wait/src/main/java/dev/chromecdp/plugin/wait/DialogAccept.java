package dev.chromecdp.plugin.wait;

import dev.chromecdp.core.settings.DialogAnswer;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Expectation;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "dialog accept", header = "Close the native dialog as OK would.")
@Examples({"dialog accept", "dialog accept 'Quarterly report'"})
public final class DialogAccept implements Verb {
  @Parameters(
      arity = "0..1",
      paramLabel = "<text>",
      description = "The answer to a prompt. Default: an empty one.")
  private @Nullable String text;

  @Mixin final Expectation expectation = new Expectation();

  @Override
  public Result run(Context context) {
    return Dialogs.answer(context, DialogAnswer.ACCEPT, text);
  }
}
