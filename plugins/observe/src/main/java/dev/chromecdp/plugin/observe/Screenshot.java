package dev.chromecdp.plugin.observe;

import static java.util.Objects.requireNonNullElse;

import dev.chromecdp.capture.Camera;
import dev.chromecdp.capture.ImageFormat;
import dev.chromecdp.capture.Picture;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.core.settings.Values;
import dev.chromecdp.policy.Access;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Output;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "screenshot", header = "Save a picture of the viewport.")
@Examples({
  "screenshot",
  "screenshot -o look.png --scale 1",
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
  }

  @Override
  public Result run(Context context) {
    Camera camera = new Camera(format(), requireNonNullElse(quality, 80), scale);
    return output.write(
        context,
        "screenshot." + Values.spelling(format()),
        () -> camera.viewport(context.page()),
        Picture::bytes,
        (picture, path) ->
            Result.of(
                "path: " + path,
                "path",
                path.toString(),
                "bytes",
                picture.bytes().length,
                "width",
                picture.width(),
                "height",
                picture.height(),
                "format",
                picture.format(),
                "scale",
                picture.scale(),
                "mode",
                "viewport",
                "clip",
                picture.clip()));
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
