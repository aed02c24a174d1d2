package dev.chromecdp.capture;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.chromecdp.core.Deadline;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RingTest {
  private final Ring<String> ring = new Ring<>(2);

  @Test
  void itKeepsTheLatestAndCountsTheRest() {
    List.of("a", "b", "c").forEach(ring::add);
    assertEquals(new Ring.Contents<>(List.of("b", "c"), 1), ring.clear());
    assertEquals(new Ring.Contents<>(List.of(), 0), ring.read());
  }

  @Test
  void clearingWhatWasReadLeavesWhatCameSince() {
    List.of("a", "b", "c").forEach(ring::add);
    Ring.Contents<String> seen = ring.read();
    ring.add("d");
    ring.clear(seen);
    assertEquals(new Ring.Contents<>(List.of("d"), 0), ring.read());
  }

  @Test
  void aFollowerThatLagsIsToldWhatItMissed() {
    ring.add("before");
    try (Ring<String>.Follower follower = ring.follow()) {
      IntStream.range(0, 10_005).mapToObj(String::valueOf).forEach(ring::add);
      assertEquals(Optional.of("0"), follower.next(Deadline.in(Duration.ZERO)));
      assertEquals(5, follower.takeMissed());
    }
  }
}
