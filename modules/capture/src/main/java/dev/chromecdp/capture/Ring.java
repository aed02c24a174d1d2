package dev.chromecdp.capture;

import dev.chromecdp.core.Deadline;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;

/**
 * The latest items of something that a tab keeps producing. Adding never waits for a reader, so an
 * event listener may do it.
 */
public final class Ring<T> {
  private static final int LONGEST_QUEUE = 10_000;

  private final int capacity;
  private final Deque<T> items = new ArrayDeque<>();
  private final Set<Follower> followers = ConcurrentHashMap.newKeySet();
  private long dropped;

  /** What a ring held at one moment, oldest first, and how many it had dropped to make room. */
  public record Contents<T>(List<T> items, long dropped) {}

  /** The items that are announced from now until it is closed. One that lags misses some. */
  public final class Follower implements AutoCloseable {
    private final BlockingQueue<T> queue;
    private final boolean dropsOldest;
    private final AtomicLong missed = new AtomicLong();

    private Follower(int longest, boolean dropsOldest) {
      queue = new LinkedBlockingQueue<>(longest);
      this.dropsOldest = dropsOldest;
    }

    private void offer(T item) {
      while (!queue.offer(item)) {
        if (!dropsOldest) {
          missed.incrementAndGet();
          return;
        } else if (queue.poll() != null) {
          missed.incrementAndGet();
        }
      }
    }

    /** The next item, or nothing if the time is up first. */
    public Optional<T> next(Deadline deadline) {
      return deadline.poll(queue);
    }

    /** The items that are waiting now. */
    public List<T> drain() {
      List<T> waiting = new ArrayList<>();
      queue.drainTo(waiting);
      return waiting;
    }

    /** How many found the queue full since this was last asked. */
    public long takeMissed() {
      return missed.getAndSet(0);
    }

    @Override
    public void close() {
      followers.remove(this);
    }
  }

  public Ring(int capacity) {
    this.capacity = capacity;
  }

  /** Keeps the item and announces it. */
  public void add(T item) {
    var _ = keep(item);
    announce(item);
  }

  /** Keeps an item of which followers hear later, if at all. Gives the one that made room. */
  public synchronized Optional<T> keep(T item) {
    items.addLast(item);
    if (items.size() <= capacity) {
      return Optional.empty();
    }
    dropped++;
    return Optional.of(items.removeFirst());
  }

  /** Hands an item to the followers, whether it is kept or not. */
  public void announce(T item) {
    followers.forEach(follower -> follower.offer(item));
  }

  public synchronized Contents<T> read() {
    return new Contents<>(List.copyOf(items), dropped);
  }

  /** Empties the ring and resets its count. Gives what it held, so that no item goes unseen. */
  public synchronized Contents<T> clear() {
    Contents<T> before = read();
    items.clear();
    dropped = 0;
    return before;
  }

  /** Clears what an earlier {@link #read} gave, and leaves what has come since. */
  public synchronized void clear(Contents<T> seen) {
    Set<T> gone = java.util.Collections.newSetFromMap(new java.util.IdentityHashMap<>());
    gone.addAll(seen.items());
    int held = items.size();
    items.removeIf(gone::contains);
    long droppedAfterSeen = (long) gone.size() - (held - items.size());
    dropped = Math.max(0, dropped - seen.dropped() - droppedAfterSeen);
  }

  /** Takes items out without counting them as dropped. */
  public synchronized void removeIf(Predicate<T> unwanted) {
    items.removeIf(unwanted);
  }

  public Follower follow() {
    return follow(LONGEST_QUEUE, false);
  }

  /** A follower for which so many items can wait. Past that it loses the oldest, or the newest. */
  public Follower follow(int longest, boolean dropsOldest) {
    Follower follower = new Follower(longest, dropsOldest);
    followers.add(follower);
    return follower;
  }
}
