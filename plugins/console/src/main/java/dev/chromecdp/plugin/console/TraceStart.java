package dev.chromecdp.plugin.console;

import dev.chromecdp.core.Audience;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.policy.Access;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.OnlyFor;
import dev.chromecdp.verbs.Output;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "trace start", header = "Begin a performance trace of the tab, for DevTools.")
@Examples({"trace start", "trace start --screenshots"})
@OnlyFor(Audience.LOCAL)
public final class TraceStart implements Verb {
  /** What the Performance panel draws its tracks from. */
  private static final List<String> CATEGORIES =
      List.of(
          "devtools.timeline",
          "blink.console",
          "blink.user_timing",
          "latencyInfo",
          "loading",
          "navigation",
          "rail",
          "v8",
          "v8.execute",
          "disabled-by-default-devtools.timeline",
          "disabled-by-default-devtools.timeline.frame",
          "disabled-by-default-devtools.timeline.stack",
          "disabled-by-default-v8.cpu_profiler");

  @Mixin private Output output = new Output();

  @Option(names = "--screenshots", description = "Keep a film strip too.")
  private boolean screenshots;

  @Override
  public Access access() {
    return Access.READ;
  }

  @Override
  public void validate(Settings settings) {
    TraceFile.validate(output);
  }

  @Override
  public Result run(Context context) {
    context.policy().requireBrowser();
    context.host().requireLasting("a trace");
    TraceFile file = TraceFile.of(output, context);
    List<String> categories = new ArrayList<>(CATEGORIES);
    if (screenshots) {
      categories.add("disabled-by-default-devtools.screenshot");
    }
    return Trace.Slot.with(
        context,
        slot -> {
          if (slot.trace != null && !slot.trace.isLost()) {
            throw Failure.usage(
                    "a trace has been started, and not saved", "run chrome-cdp trace stop first")
                .with("tracing", true);
          }
          slot.trace = new Trace(context.tab(), categories, file, context.deadline());
          return Result.of("tracing; chrome-cdp trace stop saves it", "tracing", true);
        });
  }
}
