package dev.chromecdp.daemon;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class ActivityTest {
  private final Activity activity = new Activity();

  @Test
  void itIsIdleOnlyBetweenCommands() throws InterruptedException {
    assertTrue(activity.begin());
    Thread.sleep(2);
    assertEquals(Duration.ZERO, activity.idle());
    activity.finish();
    Thread.sleep(2);
    assertTrue(activity.idle().isPositive());
  }

  @Test
  void closingCancelsWhatOutlastsTheGraceAndLetsNoMoreIn() {
    CompletableFuture<Boolean> begun = new CompletableFuture<>();
    CompletableFuture<ErrorCode> ended = new CompletableFuture<>();
    Thread.startVirtualThread(
        () -> {
          begun.complete(activity.begin());
          try {
            Deadline.in(Duration.ofMinutes(1)).pause(Duration.ofMinutes(1));
          } catch (Failure failure) {
            ended.complete(failure.code());
          }
          activity.finish();
        });
    assertTrue(begun.join());
    activity.close(Duration.ofMillis(50));
    assertEquals(
        ErrorCode.CANCELLED, Deadline.in(Duration.ofSeconds(10)).await(ended, "the command"));
    assertFalse(activity.begin());
  }
}
