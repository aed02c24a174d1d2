package dev.chromecdp.capture.film;

import dev.chromecdp.capture.pixels.Images;
import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Environment;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.PrivateFiles;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.Values;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** The caller's ffmpeg, which makes a video of raw frames. */
record Ffmpeg(Path program, FilmFormat format, Environment environment) {
  static Ffmpeg find(FilmFormat format, Environment environment) {
    return Stream.of("ffmpeg", "ffmpeg.exe")
        .flatMap(environment::onPath)
        .filter(path -> Files.isRegularFile(path) && Files.isExecutable(path))
        .findFirst()
        .map(program -> new Ffmpeg(program, format, environment))
        .orElseThrow(
            () ->
                Failure.usage(
                    Values.spelling(format) + " needs ffmpeg, which is not on PATH",
                    "install ffmpeg, or write a .gif, which needs nothing"));
  }

  Run start(Film film, Deadline deadline) {
    String options =
        "-v error -y -f rawvideo -pix_fmt bgr24 -s %sx%s -r %s -i - -pix_fmt yuv420p %s"
            .formatted(
                film.width(),
                film.height(),
                film.fps(),
                format == FilmFormat.MP4
                    ? "-crf 18 -preset veryfast -movflags +faststart -f mp4"
                    : "-crf 24 -b:v 0 -deadline realtime -cpu-used 6 -f webm");
    try {
      return new Run(this, List.of(options.split(" ")), deadline);
    } catch (IOException e) {
      throw Failure.file("run", program, e);
    }
  }

  /** One encoding. It goes to a file of its own, since an MP4's index is written last. */
  static final class Run implements AutoCloseable {
    private final Deadline deadline;
    private final Path folder;
    private final Process process;

    private Run(Ffmpeg ffmpeg, List<String> options, Deadline deadline) throws IOException {
      this.deadline = deadline;
      folder = Files.createTempDirectory("chrome-cdp-");
      ProcessBuilder builder =
          new ProcessBuilder(ffmpeg.program.toString())
              .directory(folder.toFile())
              .redirectErrorStream(true)
              .redirectOutput(folder.resolve("log").toFile());
      builder.command().addAll(options);
      builder.command().add("video");
      builder.environment().clear();
      builder.environment().putAll(ffmpeg.environment.variables());
      try {
        process = builder.start();
      } catch (IOException e) {
        tidy();
        throw e;
      }
      // Nothing else would end a write to a program that has stopped reading.
      var _ =
          process
              .onExit()
              .orTimeout(deadline.remaining().toMillis() + 1, TimeUnit.MILLISECONDS)
              .exceptionally(_ -> process.destroyForcibly());
    }

    void add(BufferedImage image, long ticks) {
      try {
        for (long i = 0; i < ticks; i++) {
          deadline.check("ffmpeg");
          process.getOutputStream().write(Images.samples(image));
        }
      } catch (IOException _) {
        throw failed();
      }
    }

    byte[] finish() {
      try {
        process.getOutputStream().close();
        if (deadline.await(process.onExit(), "ffmpeg").exitValue() != 0) {
          throw failed();
        }
        return Files.readAllBytes(folder.resolve("video"));
      } catch (IOException _) {
        throw failed();
      }
    }

    @Override
    public void close() {
      process.destroyForcibly().onExit().join();
      tidy();
    }

    private void tidy() {
      Stream.of(folder.resolve("video"), folder.resolve("log"), folder)
          .forEach(PrivateFiles::delete);
    }

    private Failure failed() {
      deadline.check("ffmpeg");
      String said = PrivateFiles.read(folder.resolve("log")).orElse("").strip();
      return new Failure(
          ErrorCode.GENERIC,
          "ffmpeg failed" + (said.isEmpty() ? "" : ": " + Text.cut(said, 500)),
          "write a .gif, which needs no ffmpeg");
    }
  }
}
