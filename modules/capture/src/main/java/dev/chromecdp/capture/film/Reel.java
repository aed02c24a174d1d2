package dev.chromecdp.capture.film;

import static java.util.Objects.requireNonNullElse;

import dev.chromecdp.addressing.input.Point;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The frames and marks of a recording, within its bounds. Time is counted in ticks of 1/fps s. */
public final class Reel {
  private static final int MOST_MARKS = 10_000;

  private final int fps;
  private final int mostFrames;
  private final long mostBytes;
  private final Deque<Frame> frames = new ArrayDeque<>();
  private final Deque<Mark> marks = new ArrayDeque<>();
  private long bytes;
  private long dropped;
  private @Nullable String reason;

  /** A PNG that shows from this tick on, of a viewport that is {@code across} CSS pixels wide. */
  @SuppressWarnings("ArrayRecordComponent") // An image is passed on, not copied or compared.
  public record Frame(long tick, byte[] png, double across, Point scroll) {}

  record Mark(long tick, Point point) {}

  /** What is held and what was lost. {@code reason} names the first bound that was reached. */
  public record Holding(int frames, long bytes, long dropped, @Nullable String reason) {}

  public Reel(int fps, int mostFrames, long mostBytes) {
    this.fps = fps;
    this.mostFrames = mostFrames;
    this.mostBytes = mostBytes;
  }

  public int fps() {
    return fps;
  }

  /** Of the frames within one tick the last is kept, so a page's final state is never skipped. */
  public synchronized void add(Duration time, byte[] png, double across, Point scroll) {
    Frame last = frames.peekLast();
    if (last != null && Arrays.equals(last.png, png)) {
      return;
    }
    long tick = tickOf(time) + (last == null ? 0 : 1);
    if (last != null && last.tick >= tick) {
      bytes -= frames.removeLast().png.length;
    }
    frames.add(new Frame(tick, png, across, scroll));
    bytes += png.length;
    while (frames.size() > mostFrames || bytes > mostBytes) {
      cutShort(frames.size() > mostFrames ? "max_frames" : "max_bytes");
      bytes -= frames.removeFirst().png.length;
      dropped++;
    }
  }

  public synchronized void mark(Duration time, Point point) {
    Mark mark = new Mark(tickOf(time), point);
    if (!mark.equals(marks.peekLast())) {
      marks.add(mark);
    }
    if (marks.size() > MOST_MARKS) {
      marks.removeFirst();
    }
  }

  public synchronized void cutShort(String why) {
    reason = requireNonNullElse(reason, why);
  }

  public synchronized Holding holding() {
    return new Holding(frames.size(), bytes, dropped, reason);
  }

  /** What is held, as a film that ends at this time. */
  public synchronized Film film(Duration end, boolean marked) {
    return Film.of(List.copyOf(frames), marked ? List.copyOf(marks) : List.of(), tickOf(end), fps);
  }

  private long tickOf(Duration time) {
    return time.toMillis() * fps / 1000;
  }
}
