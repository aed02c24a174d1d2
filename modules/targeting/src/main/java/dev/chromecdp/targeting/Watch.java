package dev.chromecdp.targeting;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.settings.DialogAnswer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.jspecify.annotations.Nullable;

/** The events of one tab, from now until it is closed, for one command. */
public final class Watch implements AutoCloseable {
  private static final int MOST_KEPT = 10_000;

  private final Set<Watch> watches;
  private final @Nullable DialogAnswer answer;
  private final BlockingQueue<TabEvent> events = new LinkedBlockingQueue<>(MOST_KEPT);

  Watch(Set<Watch> watches, @Nullable DialogAnswer answer) {
    this.watches = watches;
    this.answer = answer;
  }

  /** The next event, or nothing if the time is up first. */
  public Optional<TabEvent> next(Deadline deadline) {
    return deadline.poll(events);
  }

  /** The events that have come and have not been taken yet. */
  public List<TabEvent> drain() {
    List<TabEvent> taken = new ArrayList<>();
    events.drainTo(taken);
    return taken;
  }

  @Override
  public void close() {
    watches.remove(this);
  }

  @Nullable DialogAnswer answer() {
    return answer;
  }

  void add(TabEvent event) {
    events.offer(event);
  }
}
