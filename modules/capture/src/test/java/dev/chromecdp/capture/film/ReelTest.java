package dev.chromecdp.capture.film;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.chromecdp.addressing.input.Point;
import dev.chromecdp.capture.pixels.Images;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class ReelTest {
  private static final Point TOP = new Point(0, 0);

  @Test
  void aMarkWaitsForTheScrollThatCameBeforeIt() {
    Reel reel = new Reel(1, 9, 9999);
    reel.add(Duration.ZERO, Images.png(Images.blank(9, 9)), 9, TOP);
    reel.mark(Duration.ofMillis(500), TOP);
    reel.add(Duration.ofMillis(510), Images.png(Images.blank(9, 8)), 9, new Point(0, 700));
    assertEquals(
        List.of(0, 1, 0),
        reel.film(Duration.ofSeconds(3), true).stills().stream()
            .map(still -> still.marks().size())
            .toList());
  }

  @Property(tries = 200, seed = "1")
  void aDamagedFrameIsSkippedAndCounted(
      @ForAll @IntRange(min = 8, max = 60) int at, @ForAll boolean cut) {
    byte[] damaged = Images.png(Images.blank(9, 9));
    damaged[at] ^= 0x40;
    Reel reel = new Reel(1, 9, 9999);
    reel.add(Duration.ZERO, cut ? Arrays.copyOf(damaged, at) : damaged, 9, TOP);
    reel.add(Duration.ofSeconds(1), Images.png(Images.blank(30, 20)), 30, TOP);
    Film film = reel.film(Duration.ofSeconds(2), false);
    assertEquals(
        List.of(1, 1, 30, 20),
        List.of(film.unreadable(), film.frames(), film.width(), film.height()));
  }
}
