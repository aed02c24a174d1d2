package dev.chromecdp.daemon;

import dev.chromecdp.core.Attachments;
import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.PrivateFiles;
import dev.chromecdp.core.ProcessLock;
import dev.chromecdp.daemon.protocol.Caller;
import dev.chromecdp.daemon.protocol.DaemonAddress;
import dev.chromecdp.daemon.protocol.Greeting;
import dev.chromecdp.targeting.Browsers;
import dev.chromecdp.verbs.Host;
import dev.chromecdp.verbs.pipeline.Pipeline;
import dev.chromecdp.verbs.pipeline.Registry;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;

/** The daemon's life, from taking its user's lock to letting the browsers go. */
public final class Daemon {
  private static final Duration IDLE_EXIT = Duration.ofMinutes(30);
  private static final Duration ROUND = Duration.ofSeconds(5);
  private static final Duration GRACE = Duration.ofSeconds(2);

  private static final long USUAL_HEAP = 80 << 20;

  private final Path folder;
  private final Host host;

  private final Pipeline pipeline;
  private final AtomicBoolean cold = new AtomicBoolean(true);
  private final Activity activity = new Activity();
  private final CompletableFuture<Greeting> dismissal = new CompletableFuture<>();

  /** Platform threads, which a young JVM wakes sooner than virtual ones. */
  private final ExecutorService threads =
      Executors.newCachedThreadPool(Thread.ofPlatform().daemon().name("caller-", 1).factory());

  private final Door door;
  private long collectedHeap;

  private Daemon(Path folder) throws IOException {
    this.folder = folder;
    door = new Door(threads);
    host = new Host(new Browsers(), new Attachments(), true, door.address().toString());
    pipeline = new Pipeline(Registry.load(), host);
  }

  /**
   * Serves until it is dismissed or has been idle for long. The process must then exit, which
   * releases the lock and tells those who wait that the daemon has gone.
   */
  public static void serve(Path folder) throws IOException {
    Thread.ofPlatform().daemon().start(WarmUp::loadLibraries);
    ProcessLock lock =
        ProcessLock.take(folder.resolve("daemon.lock"), Deadline.in(Duration.ofSeconds(10)))
            .orElseThrow(
                () ->
                    new Failure(
                        ErrorCode.DAEMON_ERROR,
                        "another daemon is running, but does not answer",
                        DaemonAddress.read(folder)
                            .map(other -> "end process " + other.pid())
                            .orElse("end it")));
    Daemon daemon = new Daemon(folder);
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(
                () -> {
                  try (lock) {
                    daemon.end();
                  }
                }));
    daemon.door.address().write(folder);
    daemon.door.open(daemon::receive);
    daemon.keepHouse();
  }

  private void receive(Greeting greeting, Caller caller) throws IOException {
    if (greeting != Greeting.RUN) {
      caller.prove(door.address());
      dismissal.complete(greeting);
      // The exit closes the connection. A thread blocked in a read would put that off by 300 ms.
      new Semaphore(0).acquireUninterruptibly();
    } else if (activity
        .begin()) { // One that is refused has sent nothing, and starts another daemon.
      try {
        caller.prove(door.address());
        Exchange.run(pipeline, caller, threads);
      } finally {
        activity.finish();
      }
      collectIfGrown();
      if (cold.getAndSet(false)) {
        threads.execute(() -> WarmUp.run(pipeline, door.address(), folder));
      }
    }
  }

  /** The serial collector would let old garbage pile up to the heap's limit. */
  private synchronized void collectIfGrown() {
    Runtime runtime = Runtime.getRuntime();
    if (runtime.totalMemory() > Math.max(USUAL_HEAP, collectedHeap * 3 / 2)) {
      System.gc();
      collectedHeap = runtime.totalMemory();
    }
  }

  private void keepHouse() {
    while (Deadline.in(ROUND).poll(dismissal).isEmpty()) {
      Duration idle = activity.idle();
      if (!idle.isZero()
          && (!isListed()
              || (idle.compareTo(IDLE_EXIT) >= 0
                  && !host.browsers().holdsConsent()
                  && !host.browsers().isHeld()))) {
        return;
      }
      if (idle.dividedBy(ROUND) == 1) {
        System.gc(); // Only a full collection gives back the memory that a large reply took.
      }
    }
  }

  /** False once the folder has been removed, as at logging out. Nobody can call after that. */
  private boolean isListed() {
    return DaemonAddress.read(folder).filter(door.address()::equals).isPresent();
  }

  private void end() {
    door.close();
    try {
      activity.close(GRACE);
      if (isListed()) {
        PrivateFiles.delete(DaemonAddress.file(folder));
      }
    } finally {
      host.browsers().close(dismissal.getNow(Greeting.RETIRE) == Greeting.STOP);
    }
  }
}
