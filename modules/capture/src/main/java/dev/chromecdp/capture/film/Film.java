package dev.chromecdp.capture.film;

import static java.util.Objects.requireNonNullElse;

import dev.chromecdp.addressing.input.Point;
import dev.chromecdp.capture.pixels.Images;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;

/**
 * Stills on a canvas, ready to be encoded. Each is decoded only when it is drawn.
 *
 * @param unreadable how many of the recording's frames could not be decoded
 */
public record Film(List<Still> stills, int fps, int width, int height, int unreadable) {
  private static final Color MARK = new Color(0xd6195e);

  /** A frame that stays for some ticks, with marks at points of the viewport. */
  public record Still(Reel.Frame frame, long ticks, Set<Point> marks) {}

  /** A mark comes and goes by itself, even while the page stands still. */
  static Film of(List<Reel.Frame> frames, List<Reel.Mark> marks, long lastTick, int fps) {
    NavigableMap<Long, Reel.Frame> readable = new TreeMap<>();
    Dimension canvas = null;
    for (Reel.Frame frame : frames) {
      Dimension size = Images.sizeOfIntact(frame.png()).orElse(null);
      if (size != null) {
        readable.put(frame.tick(), frame);
        canvas = requireNonNullElse(canvas, size);
      }
    }
    if (canvas == null) {
      throw new Failure(
          ErrorCode.GENERIC, "no frame of the recording can be read", "record it again");
    }
    int moment = Math.ceilDiv(fps, 2);
    NavigableMap<Long, Set<Point>> cuts = new TreeMap<>();
    readable.keySet().forEach(tick -> cuts.put(tick, new LinkedHashSet<>()));
    List<Reel.Mark> kept =
        marks.stream()
            .filter(mark -> mark.tick() >= cuts.firstKey())
            .map(mark -> afterScroll(mark, readable))
            .toList();
    for (Reel.Mark mark : kept) {
      cuts.putIfAbsent(mark.tick(), new LinkedHashSet<>());
      cuts.putIfAbsent(mark.tick() + moment, new LinkedHashSet<>());
    }
    for (Reel.Mark mark : kept) {
      cuts.subMap(mark.tick(), mark.tick() + moment).values().forEach(at -> at.add(mark.point()));
    }
    long end = Math.max(lastTick, cuts.lastKey() + moment);
    List<Still> stills = new ArrayList<>();
    cuts.forEach(
        (tick, points) ->
            stills.add(
                new Still(
                    readable.floorEntry(tick).getValue(),
                    requireNonNullElse(cuts.higherKey(tick), end) - tick,
                    points)));
    return new Film(stills, fps, canvas.width, canvas.height, frames.size() - readable.size());
  }

  /**
   * An action may scroll to its element first, and on the frame before that its mark is misplaced.
   */
  private static Reel.Mark afterScroll(Reel.Mark mark, NavigableMap<Long, Reel.Frame> frames) {
    Point before = frames.floorEntry(mark.tick()).getValue().scroll();
    return before.equals(frames.floorEntry(mark.tick() + 1).getValue().scroll())
        ? mark
        : new Reel.Mark(mark.tick() + 1, mark.point());
  }

  public int frames() {
    return stills.size();
  }

  public long millis() {
    return stills.stream().mapToLong(Still::ticks).sum() * 1000 / fps;
  }

  Film sized(int newWidth, int newHeight) {
    return new Film(stills, fps, newWidth, newHeight, unreadable);
  }

  /** Every other still, each with the time and the marks of the one that goes. The last stays. */
  Film thinned() {
    List<Still> fewer = new ArrayList<>(stills.subList(0, stills.size() % 2));
    for (int i = fewer.size(); i < stills.size(); i += 2) {
      Still gone = stills.get(i);
      Still kept = stills.get(i + 1);
      Set<Point> marks = new LinkedHashSet<>(gone.marks);
      marks.addAll(kept.marks);
      fewer.add(new Still(kept.frame, gone.ticks + kept.ticks, marks));
    }
    return new Film(fewer, fps, width, height, unreadable);
  }

  /** Draws each still in turn, and says whether any mark showed. */
  boolean play(Consumer<String> progress, ObjLongConsumer<BufferedImage> screen) {
    boolean marked = false;
    for (int i = 0; i < stills.size(); i++) {
      progress.accept("frame %d of %d".formatted(i + 1, stills.size()));
      BufferedImage canvas = Images.blank(width, height);
      marked |= draw(stills.get(i), canvas);
      screen.accept(canvas, stills.get(i).ticks);
    }
    return marked;
  }

  /** A frame of another shape is fitted, with bars beside it. */
  private boolean draw(Still still, BufferedImage canvas) {
    BufferedImage image = Images.read(still.frame.png()).orElseThrow();
    // One pixel too many, as when a video's sides are made even, is cut and not blurred away.
    boolean fits =
        image.getWidth() / 2 == width / 2
            && image.getHeight() / 2 == height / 2
            && image.getWidth() >= width
            && image.getHeight() >= height;
    double fit =
        fits ? 1 : Math.min((double) width / image.getWidth(), (double) height / image.getHeight());
    int across = (int) Math.ceil(image.getWidth() * fit);
    int down = (int) Math.ceil(image.getHeight() * fit);
    Rectangle area = new Rectangle((width - across) / 2, (height - down) / 2, across, down);
    List<Point> spots =
        still.marks.stream()
            .map(mark -> new Point(0, 0).toward(mark, across / still.frame.across()))
            .map(spot -> spot.plus(area.x, area.y))
            .filter(spot -> area.contains(spot.x(), spot.y()))
            .toList();
    Images.draw(
        canvas,
        pen -> {
          pen.drawImage(image, area.x, area.y, across, down, null);
          spots.forEach(spot -> mark(pen, spot, Math.max(9, width / 55f)));
        });
    return !spots.isEmpty();
  }

  private static void mark(Graphics2D pen, Point spot, float radius) {
    Shape ring = new Ellipse2D.Double(spot.x() - radius, spot.y() - radius, 2 * radius, 2 * radius);
    pen.setColor(new Color(MARK.getRed(), MARK.getGreen(), MARK.getBlue(), 70));
    pen.fill(ring);
    pen.setColor(Color.WHITE);
    pen.setStroke(new BasicStroke(radius / 5 + 2));
    pen.draw(ring);
    pen.setColor(MARK);
    pen.setStroke(new BasicStroke(radius / 5));
    pen.draw(ring);
  }
}
