package dev.chromecdp.plugin.observe;

import static java.util.Objects.requireNonNullElse;

import dev.chromecdp.capture.Recording;
import dev.chromecdp.capture.film.Reel;
import dev.chromecdp.core.Audience;
import dev.chromecdp.core.Durations;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.policy.Access;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.OnlyFor;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "record start",
    header = "Begin to record the tab, while other commands drive it.",
    description = "It shows whatever the page does, so look at the file before you share it.")
@Examples({"record start", "record start --annotate --fps 10 --scale 1"})
@OnlyFor(Audience.LOCAL)
public final class RecordStart implements Verb {
  @Option(
      names = "--fps",
      paramLabel = "<n>",
      description = "The most frames to keep of each second, from 1 to 60. Default: 4.")
  private int fps = 4;

  @Option(
      names = "--scale",
      paramLabel = "<factor>",
      description = "The size of a frame beside the viewport's, from 0.1 to 1. Default: 0.5.")
  private double scale = 0.5;

  @Option(names = "--annotate", description = "Mark where the mouse acted, on export.")
  private boolean annotate;

  @Option(
      names = "--max-duration",
      paramLabel = "<duration>",
      description = "Stop capturing after this long, up to 24h. The frames stay. Default: 2m.")
  private Duration longest = Duration.ofMinutes(2);

  @Option(
      names = "--max-frames",
      paramLabel = "<n>",
      description = "Keep only the latest so many. Default: record_buffer, which is 600.")
  private @Nullable Integer mostFrames;

  @Override
  public Access access() {
    return Access.READ;
  }

  @Override
  public void validate(Settings settings) {
    if (fps < 1 || fps > 60) {
      throw Failure.usage("--fps cannot be " + fps, "give 1 to 60");
    }
    if (!(scale >= 0.1 && scale <= 1)) {
      throw Failure.usage("--scale cannot be " + scale, "give a factor from 0.1 to 1");
    }
    if (!longest.isPositive() || longest.compareTo(Duration.ofDays(1)) > 0) {
      throw Failure.usage(
          "--max-duration cannot be " + Durations.format(longest), "give more than 0, up to 24h");
    }
    if (mostFrames != null && (mostFrames < 1 || mostFrames > 50_000)) {
      throw Failure.usage("--max-frames cannot be " + mostFrames, "give 1 to 50000");
    }
  }

  @Override
  public Result run(Context context) {
    context.host().requireLasting("a recording");
    Settings settings = context.settings();
    int frames = requireNonNullElse(mostFrames, settings.get(Setting.RECORD_BUFFER));
    Recording recording =
        new Recording(
            context.page(),
            new Reel(fps, frames, settings.get(Setting.RECORD_MAX_BYTES)),
            new Recording.Options(scale, longest, annotate));
    Recordings.Held held =
        new Recordings.Held(
            recording, context.seat().session(), context.tab().info(context.deadline()).url());
    Recordings.of(context).add(held);
    context.whenGrantEnds(() -> Recordings.of(context).discard(held));
    recording.start(context.deadline());
    return Result.of(
        "recording, for up to " + Durations.format(longest),
        "recording",
        true,
        "fps",
        fps,
        "scale",
        scale,
        "annotate",
        annotate,
        "max_frames",
        frames,
        "max_duration_ms",
        longest.toMillis());
  }
}
