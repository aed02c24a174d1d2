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
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "trace stop",
    header = "End the trace and save it, for the Performance panel of DevTools.")
@Examples({"trace stop -o trace.json", "trace stop -o trace.json.gz"})
@OnlyFor(Audience.LOCAL)
public final class TraceStop implements Verb {
  @Mixin private Output output = new Output();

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
    TraceFile chosen = output.isGiven() ? TraceFile.of(output, context) : null;
    return Trace.Slot.with(
        context,
        slot -> {
          Trace trace = slot.trace;
          if (trace == null) {
            throw Failure.usage("no trace has been started", "run chrome-cdp trace start first")
                .with("tracing", false);
          }
          if (trace.isLost()) {
            slot.trace = null;
            throw Trace.lost();
          }
          TraceFile.Saved saved = save(trace, chosen != null ? chosen : trace.file(), context);
          slot.trace = null;
          return Result.of(
              "path: " + saved.path() + (trace.truncated() ? " (Chrome's buffer filled up)" : ""),
              "path",
              saved.path().toString(),
              "bytes",
              saved.bytes(),
              "truncated",
              trace.truncated());
        });
  }

  private static TraceFile.Saved save(Trace trace, TraceFile file, Context context) {
    try {
      TraceStream stream = trace.finish(context);
      TraceFile.Saved saved = file.write(stream);
      stream.discard();
      return saved;
    } catch (Failure failure) {
      throw trace.isLost()
          ? Trace.lost()
          : new Failure(
              failure.code(),
              failure.getMessage(),
              "the trace is kept; run trace stop again, with another -o or a longer --timeout");
    }
  }
}
