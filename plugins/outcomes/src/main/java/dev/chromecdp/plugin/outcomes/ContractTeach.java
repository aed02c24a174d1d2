package dev.chromecdp.plugin.outcomes;

import dev.chromecdp.capture.pixels.Images;
import dev.chromecdp.core.Audience;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.policy.Access;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.OnlyFor;
import dev.chromecdp.verbs.Place;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "contract teach",
    header = "Add a picture to a class, for screenshot_class assertions.")
@Examples({"contract teach checkout.done done.png"})
@OnlyFor(Audience.LOCAL)
public final class ContractTeach implements Verb {
  private static final long MOST_BYTES = 100 << 20;

  @Parameters(
      index = "0",
      paramLabel = "<class>",
      description = "The class, which is made if it is new.")
  private String id = "";

  @Parameters(
      index = "1",
      paramLabel = "<path>",
      description = "A screenshot of the viewport, in PNG or JPEG.")
  private String path = "";

  @Override
  public Access access() {
    return Access.META;
  }

  @Override
  public Place place() {
    return Place.ANYWHERE;
  }

  @Override
  public void validate(Settings settings) {
    ScreenshotClass.requireId(id);
  }

  @Override
  public Result run(Context context) {
    Path file = context.environment().resolve(path);
    PerceptualHash hash =
        bytes(file)
            .flatMap(Images::read)
            .map(PerceptualHash::of)
            .orElseThrow(
                () ->
                    Failure.usage(
                        file + " is not a PNG or JPEG of at most 100 MB",
                        "chrome-cdp screenshot takes one"));
    return ScreenshotClass.teach(
            id,
            new ScreenshotClass.Exemplar(String.valueOf(file.getFileName()), hash.hex()),
            context.environment())
        .result();
  }

  private static Optional<byte[]> bytes(Path file) {
    try {
      return Files.isRegularFile(file) && Files.size(file) <= MOST_BYTES
          ? Optional.of(Files.readAllBytes(file))
          : Optional.empty();
    } catch (IOException e) {
      throw Failure.file("read", file, e);
    }
  }
}
