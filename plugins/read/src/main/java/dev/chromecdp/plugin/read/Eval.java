package dev.chromecdp.plugin.read;

import dev.chromecdp.addressing.Document;
import dev.chromecdp.addressing.Page;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.policy.Access;
import dev.chromecdp.targeting.Watch;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;

@Command(name = "eval", header = "Evaluate JavaScript in the page, and print its value as JSON.")
@Examples({
  "eval document.title",
  "eval --await 'await fetch(\"/api/me\").then(r => r.json())'",
  "eval --frame url:checkout location.href"
})
public final class Eval implements Verb {
  @Parameters(paramLabel = "<js>", description = "An expression.")
  private String expression = "";

  @Option(
      names = "--await",
      description =
          "Read it as the DevTools console does: statements and top-level await, and wait for a"
              + " promise.")
  private boolean await;

  @Option(
      names = "--frame",
      paramLabel = "<frame>",
      description = "In this frame: an id from frame list, or url:<part>. Default: the top one.")
  private @Nullable String frame;

  @Override
  public Access access() {
    return Access.SCRIPT;
  }

  @Override
  public void validate(Settings settings) {
    if (expression.isBlank()) {
      throw Failure.usage(
          "there is nothing to evaluate", "give an expression, such as document.title");
    }
  }

  @Override
  public Result run(Context context) {
    Page page = context.page();
    Document document = frame == null ? page.documents().top() : FrameSpec.find(page, frame);
    try (Watch _ = page.tab().watch(context.settings().flag(Setting.ON_DIALOG).orElse(null))) {
      Evaluation evaluation = new Evaluation(document, await);
      JsonNode value = evaluation.of(expression);
      return Result.of(
          evaluation.leftPromise()
              ? "value: a promise; --await waits for what it gives"
              : "value: " + (value.isString() ? value.asString() : value.toString()),
          "promise",
          evaluation.leftPromise() ? true : null,
          "value",
          value,
          "awaited",
          await ? true : null);
    }
  }
}
