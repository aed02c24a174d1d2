package dev.chromecdp.capture;

import dev.chromecdp.addressing.input.Point;
import dev.chromecdp.capture.pixels.Images;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Draws a legend's numbers. The digits are strokes of our own, as a machine may have no fonts. */
public final class Badges {
  private static final Color PLAIN = new Color(0xd6195e);
  private static final Color COVERED = new Color(0x5f6672);
  private static final double HEIGHT = 15;
  private static final double ADVANCE = 7.2;

  /**
   * Each on a grid of 10 by 18: a point to move to, then lines of two numbers and curves of six.
   */
  private static final List<String> DIGITS =
      List.of(
          "5 0, -1.6 0 -1.6 18 5 18, 11.6 18 11.6 0 5 0",
          "1.5 3.5, 6 0, 6 18",
          "0.5 4, 1 -1.5 9.5 -1.5 9.5 4.5, 9.5 9 3 13 0.5 18, 10 18",
          "0.5 2.5, 3 -1.5 9.3 -0.5 9.3 4, 9.3 7 7 8.5 4 8.5, 8 8.5 10 10.5 10 13, 10 19 2 19.5 0"
              + " 15",
          "7.5 18, 7.5 0, 0 13, 10.5 13",
          "9 0, 1.8 0, 1 8, 5 5.5 10 7.5 10 12, 10 19 2 19.5 0.3 15.5",
          "8.5 1, 3 -2 0 4 0 11, 0 20.5 10 20 10 12.5, 10 6 1.5 5.5 0 11.5",
          "0 0, 10 0, 3.5 18",
          "5 8.3, -0.8 7.5 -0.5 0 5 0, 10.5 0 10.8 7.5 5 8.3, -1.8 9.3 -1.5 18 5 18, 11.5 18 11.8"
              + " 9.3 5 8.3",
          "1.5 17, 7 20 10 14 10 7, 10 -2.5 0 -2 0 5.5, 0 12 8.5 12.5 10 6.5");

  private Badges() {}

  /** The picture's pixels with the numbers on them. */
  public static BufferedImage on(Picture picture, Legend legend) {
    BufferedImage image = picture.image();
    double scale = picture.scale();
    // In a small picture a badge keeps a size that can be read.
    double size = Math.max(1, scale);
    Images.draw(
        image,
        pen -> {
          pen.scale(size, size);
          Rectangle2D room =
              new Rectangle2D.Double(0, 0, image.getWidth() / size, image.getHeight() / size);
          List<Rectangle2D> taken = new ArrayList<>();
          for (Legend.Label label : legend.labels()) {
            String number = String.valueOf(taken.size() + 1);
            Point spot = new Point(0, 0).toward(label.spot(), scale / size);
            taken.add(place(spot, Math.max(HEIGHT, number.length() * ADVANCE + 6), room, taken));
            badge(pen, taken.getLast(), number, label.occluded() ? COVERED : PLAIN);
          }
        });
    return image;
  }

  /** On the spot, but inside the picture, and beside another badge that it would hide. */
  private static Rectangle2D place(
      Point spot, double width, Rectangle2D room, List<Rectangle2D> taken) {
    List<Rectangle2D> choices =
        Stream.of(spot, spot.plus(width, 0), spot.plus(0, HEIGHT), spot.plus(-width, 0))
            .<Rectangle2D>map(
                at ->
                    new Rectangle2D.Double(
                        Math.max(0, Math.min(at.x() - width / 2, room.getWidth() - width)),
                        Math.max(0, Math.min(at.y() - HEIGHT / 2, room.getHeight() - HEIGHT)),
                        width,
                        HEIGHT))
            .toList();
    return choices.stream()
        .filter(
            choice ->
                taken.stream()
                    .noneMatch(
                        other ->
                            other.intersects(
                                choice.getX() + 3, choice.getY() + 3, width - 6, HEIGHT - 6)))
        .findFirst()
        .orElse(choices.getFirst());
  }

  private static void badge(Graphics2D pen, Rectangle2D box, String number, Color color) {
    Shape pill =
        new RoundRectangle2D.Double(box.getX(), box.getY(), box.getWidth(), HEIGHT, HEIGHT, HEIGHT);
    pen.setColor(Color.WHITE);
    pen.setStroke(new BasicStroke(2));
    pen.draw(pill);
    pen.setColor(color);
    pen.fill(pill);
    pen.setColor(Color.WHITE);
    pen.setStroke(new BasicStroke(1.4f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    for (int i = 0; i < number.length(); i++) {
      double middle = box.getCenterX() + (i - (number.length() - 1) / 2.0) * ADVANCE;
      AffineTransform fit = new AffineTransform(0.46, 0, 0, 0.46, middle, box.getCenterY());
      fit.translate(-5, -9);
      pen.draw(digit(number.charAt(i) - '0').createTransformedShape(fit));
    }
  }

  private static Path2D digit(int digit) {
    Path2D path = new Path2D.Double();
    for (String step : DIGITS.get(digit).split(", ", -1)) {
      double[] to = Stream.of(step.split(" ")).mapToDouble(Double::parseDouble).toArray();
      if (path.getCurrentPoint() == null) {
        path.moveTo(to[0], to[1]);
      } else if (to.length == 2) {
        path.lineTo(to[0], to[1]);
      } else {
        path.curveTo(to[0], to[1], to[2], to[3], to[4], to[5]);
      }
    }
    return path;
  }
}
