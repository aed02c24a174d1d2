package dev.chromecdp.plugin.recipes;

import dev.chromecdp.core.Failure;
import dev.chromecdp.core.OutputFile;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.policy.Access;
import dev.chromecdp.targeting.TabInfo;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Ending;
import dev.chromecdp.verbs.Step;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --record} flags of a session, which puts {@code record} steps around its lines. */
final class Filming {
  @Option(
      names = "--record",
      paramLabel = "<path>",
      description = "Record the first tab that a line uses, and write it here even if lines fail.")
  private @Nullable String path;

  @Option(
      names = "--record-fps",
      paramLabel = "<n>",
      description = "With --record: the most frames to keep of each second. Default: 4.")
  private @Nullable Integer fps;

  @Option(names = "--record-annotate", description = "With --record: mark where the mouse acted.")
  private boolean annotate;

  private @Nullable String tab;
  private Failure obstacle =
      Failure.usage("nothing was recorded, as no line used a tab", "begin with a use or an open");

  /** Refuses now what would otherwise fail after the last line. */
  void check(Context context) {
    if (path == null && (fps != null || annotate)) {
      throw Failure.usage("the --record-… flags need --record", "add --record <path>");
    }
    if (path != null) {
      Stream.of(start(), stop())
          .flatMap(arguments -> context.step(arguments).mistake().stream())
          .findFirst()
          .ifPresent(
              mistake -> {
                throw mistake;
              });
      var _ = OutputFile.replacing(context.environment().resolve(path));
    }
  }

  /**
   * Runs a line. Recording begins before it if it acts on the current tab, else once it has one.
   */
  Ending around(Context context, List<String> arguments) {
    Step step = context.step(arguments);
    if (path == null || tab != null) {
      return step.settle();
    }
    if (step.access() == Access.ACT && step.mistake().isEmpty()) {
      begin(context, Argv.split(arguments, context.verbs()).value(Setting.TARGET.flag()));
    }
    Ending ending = step.settle();
    if (tab == null && ending.ok() && (ending.target() != null || step.verb().equals("open"))) {
      begin(
          context,
          Optional.ofNullable(ending.target()).map(TabInfo::id).or(context.currentTab()::get));
    }
    return ending;
  }

  /** Writes the recording, even for a session that was cancelled. */
  Optional<Ending> finish(Context context) {
    if (path == null) {
      return Optional.empty();
    }
    var _ = Thread.interrupted();
    return Optional.of(
        tab == null
            ? Ending.failed("record", obstacle, 0)
            : context.step(on(Optional.of(tab), stop())).settle());
  }

  private void begin(Context context, Optional<String> target) {
    Ending ending = context.step(on(target, start())).settle();
    tab = ending.target() == null ? null : ending.target().id();
    obstacle = Objects.requireNonNullElse(ending.failure(), obstacle);
  }

  private List<String> start() {
    return Stream.concat(
            Stream.of("record", "start", "--max-duration=24h", "--annotate=" + annotate),
            Stream.ofNullable(fps).map(rate -> "--fps=" + rate))
        .toList();
  }

  private List<String> stop() {
    return List.of("record", "stop", "--output=" + path, "--timeout=10m");
  }

  private static List<String> on(Optional<String> target, List<String> arguments) {
    return Stream.concat(arguments.stream(), target.map("--target="::concat).stream()).toList();
  }
}
