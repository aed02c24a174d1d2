package dev.chromecdp.capture.film;

import dev.chromecdp.capture.pixels.Images;
import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Environment;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Encodes a film, smaller and smaller if it must fit a size. */
public final class Export {
  private static final int SHORTEST_SIDE = 120;
  private static final double SMALLEST_SCALE = 0.3;
  private static final int FEWEST_FRAMES = 4;

  private final FilmFormat format;
  private final int plays;
  private final @Nullable Ffmpeg ffmpeg;

  /**
   * A film as it was encoded.
   *
   * @param files one, or one for each frame
   * @param marked whether a mark was drawn
   * @param scale its size as a fraction of the recording's
   * @param timedOut whether the time ran out before a smaller one was made
   */
  public record Print(
      Film film,
      List<byte[]> files,
      boolean marked,
      double scale,
      boolean reduced,
      boolean timedOut) {
    public long bytes() {
      return files.stream().mapToLong(file -> file.length).sum();
    }
  }

  /** Fails if the format needs a program that the caller lacks. 0 {@code plays} is for ever. */
  public Export(FilmFormat format, int plays, Environment environment) {
    this.format = format;
    this.plays = plays;
    ffmpeg = format.isVideo() ? Ffmpeg.find(format, environment) : null;
  }

  /** The first print of at most {@code mostBytes}, or else the smallest that could be made. */
  public Print of(Film whole, long mostBytes, Deadline deadline, Consumer<String> progress) {
    Consumer<String> step =
        line -> {
          deadline.check("the recording to be encoded");
          progress.accept(line);
        };
    Print best = print(whole, 1, false, deadline, step);
    double least =
        Math.max(SMALLEST_SCALE, (double) SHORTEST_SIDE / Math.min(whole.width(), whole.height()));
    Film film = whole;
    for (double scale = 1; best.bytes() > mostBytes; ) {
      if (scale > least) {
        double guess = Math.min(0.8, Math.sqrt((double) mostBytes / best.bytes()));
        scale = Math.max(least, scale * guess);
      } else if (film.frames() > FEWEST_FRAMES) {
        film = film.thinned();
      } else {
        break;
      }
      try {
        Print next = print(film, scale, true, deadline, step);
        best = next.bytes() < best.bytes() ? next : best;
      } catch (Failure failure) {
        if (failure.code() != ErrorCode.TARGET_TIMEOUT) {
          throw failure;
        }
        return new Print(best.film, best.files, best.marked, best.scale, best.reduced, true);
      }
    }
    return best;
  }

  private Print print(
      Film whole, double scale, boolean reduced, Deadline deadline, Consumer<String> step) {
    Film film = whole.sized(side(whole.width() * scale), side(whole.height() * scale));
    List<byte[]> files = new ArrayList<>();
    boolean marked;
    if (ffmpeg != null) {
      try (Ffmpeg.Run run = ffmpeg.start(film, deadline)) {
        marked = film.play(step, run::add);
        files.add(run.finish());
      }
    } else if (format == FilmFormat.GIF) {
      Gif gif = new Gif(film.width(), film.height(), film.fps(), plays);
      marked = film.play(step, gif::add);
      files.add(gif.finish());
    } else {
      marked = film.play(step, (image, _) -> files.add(Images.png(image)));
    }
    return new Print(film, files, marked, scale, reduced, false);
  }

  /** The colour planes of a video need even sides. */
  private int side(double length) {
    int whole = (int) Math.max(1, Math.round(length));
    return format.isVideo() ? Math.max(2, whole / 2 * 2) : whole;
  }
}
