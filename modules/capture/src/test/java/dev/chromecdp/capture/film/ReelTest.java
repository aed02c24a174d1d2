package dev.chromecdp.capture.film;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.chromecdp.capture.pixels.Images;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class ReelTest {
  @Property(tries = 200, seed = "1")
  void aDamagedFrameIsSkippedAndCounted(
      @ForAll @IntRange(min = 8, max = 60) int at, @ForAll boolean cut) {
    byte[] damaged = Images.png(Images.blank(9, 9));
    damaged[at] ^= 0x40;
    Reel reel = new Reel(1, 9, 9999);
    reel.add(Duration.ZERO, cut ? Arrays.copyOf(damaged, at) : damaged, 9);
    reel.add(Duration.ofSeconds(1), Images.png(Images.blank(30, 20)), 30);
    Film film = reel.film(Duration.ofSeconds(2), false);
    assertEquals(
        List.of(1, 1, 30, 20),
        List.of(film.unreadable(), film.frames(), film.width(), film.height()));
  }
}
