package dev.chromecdp.plugin.observe;

import dev.chromecdp.addressing.input.Point;
import dev.chromecdp.capture.pixels.Difference;
import dev.chromecdp.capture.pixels.Images;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.OutputFile;
import dev.chromecdp.core.Text;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** The picture that {@code --compare} names. */
record Baseline(BufferedImage image) {
  private static final long LARGEST = 512 << 20;

  /** How a picture differs, as fields of the result and as a line. */
  record Verdict(Map<String, Object> fields, String line) {}

  /** {@code output} is where the new picture goes. */
  static Baseline read(Path file, Path output) {
    try {
      if (Files.exists(file) && Files.exists(output) && Files.isSameFile(file, output)) {
        throw Failure.usage("-o would overwrite the baseline", "name another file");
      }
      if (!Files.isRegularFile(file) || Files.size(file) > LARGEST) {
        throw Failure.usage(
            "the baseline %s is not a file of at most 512 MB".formatted(file),
            "make one with screenshot -o");
      }
      return new Baseline(
          Images.read(Files.readAllBytes(file))
              .orElseThrow(
                  () ->
                      Failure.usage(
                          "the baseline %s is not a PNG that can be read".formatted(file),
                          "make one with screenshot -o")));
    } catch (IOException e) {
      throw Failure.file("read", file, e);
    }
  }

  /** Writes the difference beside the picture, which is at {@code path}, and overwrites nothing. */
  Verdict compare(BufferedImage picture, Path path) {
    Difference difference = Difference.between(image, picture);
    String name = String.valueOf(path.getFileName()).replaceFirst("\\.[^.]*$", "") + "-diff.png";
    Path written =
        OutputFile.beside(path.resolveSibling(name)).write(Images.png(difference.image()));
    boolean resized =
        image.getWidth() != picture.getWidth() || image.getHeight() != picture.getHeight();
    return new Verdict(
        Json.object(
            "diff_ratio", difference.ratio(),
            "diff_pixels", difference.pixels(),
            "diff_path", written.toString(),
            "baseline_size",
                resized
                    ? Json.object("width", image.getWidth(), "height", image.getHeight())
                    : null),
        "difference: %s (%s%%) in %s%s"
            .formatted(
                Text.count(difference.pixels(), "pixel"),
                Point.plain(difference.ratio() * 100),
                written,
                resized
                    ? "; the baseline measures %dx%d".formatted(image.getWidth(), image.getHeight())
                    : ""));
  }
}
