package dev.chromecdp.plugin.observe;

import static java.util.Objects.requireNonNullElse;

import dev.chromecdp.addressing.input.Point;
import dev.chromecdp.capture.Recording;
import dev.chromecdp.capture.film.Export;
import dev.chromecdp.capture.film.Film;
import dev.chromecdp.capture.film.FilmFormat;
import dev.chromecdp.capture.film.FrameFolder;
import dev.chromecdp.core.Audience;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.OutputFile;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.core.settings.Values;
import dev.chromecdp.policy.Access;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.OnlyFor;
import dev.chromecdp.verbs.Output;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "record stop",
    header = "End the recording, and write it as a GIF, a video or a folder of PNGs.",
    description = "If that fails the recording is kept, and the command can be run again.")
@Examples({
  "record stop -o demo.gif",
  "record stop -o demo.gif --max-size 2MB --loop 3",
  "record stop --format frames -o frames"
})
@OnlyFor(Audience.LOCAL)
public final class RecordStop implements Verb {
  @Mixin private final Output output = new Output();

  @Option(
      names = "--format",
      paramLabel = "<format>",
      description =
          "gif, mp4, webm or frames. A video needs ffmpeg. Default: that of the file's extension,"
              + " else gif.")
  private @Nullable FilmFormat format;

  @Option(
      names = "--max-size",
      paramLabel = "<size>",
      description = "Shrink it, and then drop frames, to fit this if it can: 2MB, 1500000.")
  private @Nullable String maxSize;

  @Option(
      names = "--loop",
      paramLabel = "<n>",
      description = "How many times a GIF plays. Default: 0, which is for ever.")
  private int plays;

  @Option(
      names = "--annotate",
      description = "Mark where the mouse acted, or with =false do not. Default: as at the start.")
  private @Nullable Boolean annotate;

  @Override
  public Access access() {
    return Access.READ;
  }

  @Override
  public void validate(Settings settings) {
    if (named().filter(named -> named != format()).isPresent()) {
      throw Failure.usage(
          "--format %s does not go with a .%s file"
              .formatted(Values.spelling(format()), output.extension()),
          "leave out --format, or change the file's name");
    }
    if (format() == FilmFormat.FRAMES && output.isStandardOutput()) {
      throw Failure.usage("frames cannot go to standard output", "name a folder with -o");
    }
    if (plays < 0 || plays > 65_535 || (plays > 0 && format() != FilmFormat.GIF)) {
      throw Failure.usage("--loop is from 0 to 65535, and only for a GIF", "leave it out");
    }
    var _ = mostBytes();
    var _ = new Export(format(), plays, settings.environment());
  }

  @Override
  public Result run(Context context) {
    Recordings recordings = Recordings.of(context);
    Recordings.Held held = recordings.find(context).orElse(null);
    context.policy().requirePage(held != null ? held.url() : context.target(null).url());
    if (held == null) {
      throw Recordings.none();
    }
    Recording recording = held.recording();
    Result result;
    try {
      Function<List<byte[]>, Path> destination =
          output.isStandardOutput() ? null : destination(context);
      recording.finish(context.deadline());
      result = recording.reel().holding().frames() == 0 ? null : export(context, held, destination);
    } catch (Failure failure) {
      throw new Failure(
              failure.code(),
              failure.getMessage() + "; the recording is kept",
              failure.hint() + ", and run record stop again")
          .with("recording", true);
    }
    recordings.discard(held);
    if (result == null) {
      throw new Failure(
          ErrorCode.GENERIC,
          "the recording has no frames, so nothing was written" + held.lossesForPeople(),
          recording.reel().holding().dropped() > 0
              ? "raise record_max_bytes, or lower --scale"
              : "bring the tab forward with chrome-cdp activate, and record again");
    }
    return result;
  }

  private Function<List<byte[]>, Path> destination(Context context) {
    if (format() == FilmFormat.FRAMES) {
      return new FrameFolder(output.path(context, "record"))::write;
    }
    OutputFile file = output.file(context, "record." + Values.spelling(format()));
    return files -> file.write(files.getFirst());
  }

  private Result export(
      Context context, Recordings.Held held, @Nullable Function<List<byte[]>, Path> destination) {
    Recording recording = held.recording();
    boolean marked = requireNonNullElse(annotate, recording.options().annotate());
    Export.Print print =
        new Export(format(), plays, context.environment())
            .of(
                recording.reel().film(recording.elapsed(), marked),
                mostBytes(),
                context.deadline(),
                context::progress);
    if (destination == null) {
      return new Result.Bytes(print.files().getFirst());
    }
    Path path = destination.apply(print.files());
    Film film = print.film();
    boolean fits = print.bytes() <= mostBytes();
    Map<String, Object> fields =
        Json.object(
            "path", path.toString(),
            "format", format(),
            "frames", film.frames(),
            "fps",
                Point.plain(
                    format().isVideo() ? film.fps() : film.frames() * 1000.0 / film.millis()),
            "duration_ms", film.millis(),
            "width", film.width(),
            "height", film.height(),
            "bytes", print.bytes(),
            "annotated", print.marked(),
            "decode_failures", film.unreadable(),
            "reduced", print.reduced() ? true : null,
            "export_scale", print.reduced() ? Point.plain(print.scale()) : null,
            "within_max_size", maxSize == null ? null : fits,
            "max_size_timed_out", print.timedOut() ? true : null);
    fields.putAll(held.losses());
    return new Result.Fields(
        "wrote %s to %s%s%s"
            .formatted(
                Text.count(film.frames(), "frame"),
                path,
                fits ? "" : "; at %d bytes it is over --max-size".formatted(print.bytes()),
                held.lossesForPeople()),
        false,
        fields);
  }

  private FilmFormat format() {
    return format != null ? format : named().orElse(FilmFormat.GIF);
  }

  private Optional<FilmFormat> named() {
    return Stream.of(FilmFormat.GIF, FilmFormat.MP4, FilmFormat.WEBM)
        .filter(each -> Values.spelling(each).equals(output.extension()))
        .findFirst();
  }

  private long mostBytes() {
    return maxSize == null ? Long.MAX_VALUE : Sizes.parse(maxSize);
  }
}
