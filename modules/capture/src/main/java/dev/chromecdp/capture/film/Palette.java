package dev.chromecdp.capture.film;

import static java.util.stream.Collectors.partitioningBy;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.stream.Stream;

/**
 * At most 255 colours for some pixels. If they have no more, each is kept exactly. Otherwise the
 * group of colours with the largest error is split again and again, so a page's flat areas come out
 * true. There is no dithering, which would blur text and swell the file.
 */
final class Palette {
  /** A pixel that is not drawn, and its index. */
  static final int NO_COLOUR = -1;

  static final int CLEAR = 255;

  /** A photograph's colours are told apart by their upper five bits alone. */
  private static final int MOST_SHADES = 8192;

  private final int[] colours = new int[256];
  private final byte[] indices;

  private static final class Shade {
    final int colour;
    int count;
    int index;

    Shade(int colour) {
      this.colour = colour;
    }

    int channel(int shift) {
      return (colour >> shift) & 255;
    }
  }

  /** {@code shift} picks the channel along which the shades lie furthest from their mean. */
  private record Group(List<Shade> shades, int mean, int shift, double error) {
    static Group of(List<Shade> shades) {
      int mean = 0;
      int widest = 0;
      double largest = 0;
      for (int shift = 0; shift < 24; shift += 8) {
        double count = 0;
        double sum = 0;
        double squares = 0;
        for (Shade shade : shades) {
          double value = shade.channel(shift);
          count += shade.count;
          sum += value * shade.count;
          squares += value * value * shade.count;
        }
        mean |= (int) Math.round(sum / count) << shift;
        double error = shades.size() == 1 ? 0 : squares - sum * sum / count;
        if (error > largest) {
          largest = error;
          widest = shift;
        }
      }
      return new Group(shades, mean, widest, largest);
    }

    Stream<Group> halves() {
      int highest = shades.stream().mapToInt(shade -> shade.channel(shift)).max().orElseThrow();
      int middle = Math.min((mean >> shift) & 255, highest - 1);
      return shades.stream()
          .collect(partitioningBy(shade -> shade.channel(shift) <= middle))
          .values()
          .stream()
          .map(Group::of);
    }
  }

  Palette(int[] pixels) {
    Map<Integer, Shade> shades = new HashMap<>();
    Shade[] shadeOf = new Shade[pixels.length];
    for (int i = 0; i < pixels.length; i++) {
      int colour = pixels[i];
      if (colour != NO_COLOUR) {
        Shade shade = i > 0 && colour == pixels[i - 1] ? shadeOf[i - 1] : shades.get(colour);
        if (shade == null) {
          shade =
              shades.computeIfAbsent(
                  shades.size() < MOST_SHADES ? colour : (colour & 0xf8f8f8) | 0x040404,
                  Shade::new);
        }
        shade.count++;
        shadeOf[i] = shade;
      }
    }
    if (!shades.isEmpty()) {
      choose(List.copyOf(shades.values()));
    }
    indices = new byte[pixels.length];
    for (int i = 0; i < pixels.length; i++) {
      indices[i] = (byte) (pixels[i] == NO_COLOUR ? CLEAR : shadeOf[i].index);
    }
  }

  int[] colours() {
    return colours;
  }

  /** For each pixel, where its colour is among {@link #colours}. */
  byte[] indices() {
    return indices;
  }

  private void choose(List<Shade> shades) {
    PriorityQueue<Group> groups =
        new PriorityQueue<>(Comparator.comparingDouble(Group::error).reversed());
    groups.add(Group.of(shades));
    while (groups.size() < CLEAR && groups.element().error > 0) {
      groups.remove().halves().forEach(groups::add);
    }
    int index = 0;
    for (Group group : groups) {
      for (Shade shade : group.shades) {
        shade.index = index;
      }
      colours[index++] = group.mean;
    }
  }
}
