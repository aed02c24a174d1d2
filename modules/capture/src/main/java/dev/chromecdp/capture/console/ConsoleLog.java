package dev.chromecdp.capture.console;

import dev.chromecdp.capture.Ring;
import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.targeting.AttachListener;
import dev.chromecdp.targeting.Tab;
import dev.chromecdp.transport.Session;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;

/** What a tab, its frames and its workers have said since we attached. It goes with the tab. */
public final class ConsoleLog {
  private static final Duration LONGEST_REPLAY = Duration.ofSeconds(2);

  private final Tab tab;
  private final Ring<Message> ring;
  private final Messages messages;
  private final Repeats repeats;
  private final Set<Session> sessions = ConcurrentHashMap.newKeySet();

  /** Starts a log for each tab. */
  public static final class Starter implements AttachListener {
    public Starter() {}

    @Override
    public void attached(Tab tab, Settings settings) {
      ConsoleLog log = of(tab, settings);
      tab.frames().eachSession(session -> log.hear(session, false));
      tab.frames().eachWorker(session -> log.hear(session, true));
    }
  }

  private ConsoleLog(Tab tab, Settings settings) {
    this.tab = tab;
    repeats = new Repeats(tab.id());
    ring = new Ring<>(settings.get(Setting.CONSOLE_BUFFER));
    messages = new Messages(settings.get(Setting.CONSOLE_MAX_ENTRY));
  }

  public static ConsoleLog of(Tab tab, Settings settings) {
    return tab.session().attachments().get(ConsoleLog.class, () -> new ConsoleLog(tab, settings));
  }

  public Ring<Message> ring() {
    return ring;
  }

  /**
   * Waits for the earlier messages that Chrome sends to a new session. A tab that is held up sends
   * none, so it is not waited for long. Tells whether they all came.
   */
  public boolean awaitReplay(Deadline deadline) {
    Deadline brief = deadline.atMost(LONGEST_REPLAY);
    return brief.poll(tab.frames().reported()).isPresent()
        && brief
            .poll(
                CompletableFuture.allOf(
                        sessions.stream()
                            .map(session -> session.send("Log.enable"))
                            .toArray(CompletableFuture<?>[]::new))
                    .handle((_, _) -> true))
            .isPresent();
  }

  private void hear(Session session, boolean worker) {
    sessions.add(session);
    session.onEnd(() -> sessions.remove(session));
    new Listener(session, ring, messages, repeats, worker).begin();
  }
}
