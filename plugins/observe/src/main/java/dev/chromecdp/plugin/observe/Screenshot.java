package dev.chromecdp.plugin.observe;

import static java.util.Objects.requireNonNullElse;

import dev.chromecdp.addressing.Selector;
import dev.chromecdp.capture.Badges;
import dev.chromecdp.capture.Camera;
import dev.chromecdp.capture.ImageFormat;
import dev.chromecdp.capture.Picture;
import dev.chromecdp.capture.Subject;
import dev.chromecdp.core.Audience;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.OutputFile;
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
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "screenshot",
    header = "Save a picture of the viewport, an element, a region or the whole page.")
@Examples({
  "screenshot",
  "screenshot -o look.png --scale 1",
  "screenshot --selector '#invoice' --padding 8 -o invoice.png",
  "screenshot --full-page --annotate",
  "screenshot --format jpeg --quality 60 -o -"
})
public final class Screenshot implements Verb {
  @Mixin private final Output output = new Output();

  @Option(
      names = "--format",
      paramLabel = "<format>",
      description = "png, jpeg or webp. Default: that of the file's extension, else png.")
  private @Nullable ImageFormat format;

  @Option(
      names = "--quality",
      paramLabel = "<n>",
      description = "From 0 to 100, for jpeg and webp. Default: 80.")
  private @Nullable Integer quality;

  @Option(
      names = "--scale",
      paramLabel = "<factor>",
      description =
          "Image pixels for each CSS pixel, from 0.1 to 3. At 1, they are the coordinates that --at"
              + " takes. Default: the display's.")
  private @Nullable Double scale;

  @Option(names = "--selector", paramLabel = "<selector>", description = "Only this element's box.")
  private @Nullable String selector;

  @Option(
      names = "--padding",
      paramLabel = "<px>",
      description = "So much more around the element.")
  private @Nullable Integer padding;

  @Option(names = "--full-page", description = "All of the page. Lazy content is not made to load.")
  private boolean fullPage;

  @Option(
      names = "--region",
      paramLabel = "<x,y,w,h>",
      description = "Only this rectangle, in CSS pixels from the page's top left corner.")
  private @Nullable String region;

  @Option(
      names = "--annotate",
      description = "Number the controls in the picture, and list them with their refs.")
  private boolean annotate;

  @OnlyFor(Audience.LOCAL)
  @Option(
      names = "--compare",
      paramLabel = "<baseline.png>",
      description =
          "Say how much differs from this picture, and write a picture of the difference.")
  private @Nullable String compare;

  @Override
  public Access access() {
    return Access.READ;
  }

  @Override
  public void validate(Settings settings) {
    if (quality != null && (format() == ImageFormat.PNG || quality < 0 || quality > 100)) {
      throw Failure.usage(
          "--quality is from 0 to 100, and only for jpeg and webp",
          "add --format jpeg, or leave it out");
    }
    if (scale != null && !(scale >= 0.1 && scale <= 3)) {
      throw Failure.usage("--scale cannot be " + scale, "give a factor from 0.1 to 3");
    }
    if ((selector == null ? 0 : 1) + (region == null ? 0 : 1) + (fullPage ? 1 : 0) > 1) {
      throw Failure.usage(
          "--selector, --full-page and --region exclude each other", "give one of them");
    }
    if (padding != null && (selector == null || padding < 0)) {
      throw Failure.usage(
          "--padding is 0 or more, and only for --selector", "add --selector, or leave it out");
    }
    String flag = annotate ? "--annotate" : "--compare";
    if (needsPixels() && format() == ImageFormat.WEBP) {
      throw Failure.usage(flag + " does not work with webp", "use png or jpeg");
    }
    if (needsPixels() && output.isStandardOutput()) {
      throw Failure.usage(
          flag + " has a result, which -o - would not print", "name a file with -o");
    }
    var _ = subject(settings);
  }

  @Override
  public Result run(Context context) {
    if (output.isStandardOutput()) {
      return new Result.Bytes(take(context).picture().bytes());
    }
    String name = "screenshot." + Values.spelling(format());
    // An assistant is shown the picture, so it is left a file only if it asks for one.
    boolean kept = output.isGiven() || compare != null || !context.environment().bounds().apply();
    OutputFile file = kept ? output.file(context, name) : null;
    Baseline baseline =
        compare == null
            ? null
            : Baseline.read(context.environment().resolve(compare), output.path(context, name));
    Camera.Shot shot = take(context);
    Picture picture = needsPixels() ? developed(shot) : shot.picture();
    Path path = file == null ? null : file.write(picture.bytes());
    List<String> lines = new ArrayList<>(path == null ? List.of() : List.of("path: " + path));
    Map<String, Object> fields =
        Json.object(
            "path", Objects.toString(path, null),
            "bytes", picture.bytes().length,
            "width", picture.width(),
            "height", picture.height(),
            "format", picture.format(),
            "scale", picture.scale(),
            "mode", subject(context.settings()).mode(),
            "clip", picture.clip());
    if (baseline != null && path != null) {
      Baseline.Verdict verdict = baseline.compare(shot.picture().image(), path);
      fields.putAll(verdict.fields());
      lines.add(verdict.line());
    }
    if (annotate) {
      fields.putAll(shot.legend().fields());
      lines.add(shot.legend().text());
    }
    return new Result.Fields(String.join("\n", lines), false, fields).showing(picture);
  }

  private Camera.Shot take(Context context) {
    return new Camera(needsPixels() ? ImageFormat.PNG : format(), quality(), scale)
        .take(context.page(), subject(context.settings()), annotate);
  }

  /** A lossless picture with its labels, in the format that was asked for. */
  private Picture developed(Camera.Shot shot) {
    Picture plain = shot.picture();
    if (shot.legend().labels().isEmpty() && format() == plain.format()) {
      return plain;
    }
    return plain.showing(Badges.on(plain, shot.legend()), format(), quality());
  }

  private Subject subject(Settings settings) {
    if (selector != null) {
      return new Subject.Part(Selector.of(selector, settings), requireNonNullElse(padding, 0));
    } else if (region != null) {
      return new Subject.Region(Flags.parse("--region", region, Picture.Clip::parse));
    }
    return fullPage ? new Subject.FullPage() : new Subject.Viewport();
  }

  private boolean needsPixels() {
    return annotate || compare != null;
  }

  private int quality() {
    return requireNonNullElse(quality, 80);
  }

  private ImageFormat format() {
    return requireNonNullElse(
        format,
        switch (output.extension()) {
          case "jpg", "jpeg" -> ImageFormat.JPEG;
          case "webp" -> ImageFormat.WEBP;
          default -> ImageFormat.PNG;
        });
  }
}
