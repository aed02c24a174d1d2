package dev.chromecdp.verbs.pipeline;

import dev.chromecdp.capture.Ring;
import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.targeting.Tab;
import dev.chromecdp.targeting.TabEvent;
import dev.chromecdp.targeting.Watch;
import java.time.Duration;
import java.util.function.Consumer;

/** The loop of a command that streams. */
final class Following {
  /** How soon it notices that the tab or the reader has gone. */
  private static final Duration BEAT = Duration.ofMillis(200);

  private Following() {}

  /** Returns when the time is up or the caller has gone, and fails if the tab goes first. */
  static <T> void run(
      Tab tab,
      Ring<T>.Follower follower,
      Deadline deadline,
      Rendering rendering,
      Consumer<T> each) {
    try (Watch watch = tab.watch(null)) {
      while (!deadline.passed()) {
        rendering.beat();
        Deadline beat = deadline.atMost(BEAT);
        while (!beat.passed()) {
          follower.next(beat).ifPresent(each);
        }
        long missed = follower.takeMissed();
        if (missed > 0) {
          rendering.note("skipped " + missed + " that came faster than they were read");
        }
        for (TabEvent event : watch.drain()) {
          if (event instanceof TabEvent.Ended ended) {
            follower.drain().forEach(each);
            throw ended.failure().copy();
          }
        }
      }
      follower.drain().forEach(each);
    } catch (Failure failure) {
      if (failure.code() != ErrorCode.CANCELLED) {
        throw failure;
      }
    }
  }
}
