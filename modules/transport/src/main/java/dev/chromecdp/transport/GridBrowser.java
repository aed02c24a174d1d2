package dev.chromecdp.transport;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Failure;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import tools.jackson.databind.JsonNode;

/** One browser on loan from a {@link Grid}. It is connected to once, and closing gives it back. */
public final class GridBrowser implements Provider, AutoCloseable {
  private static final Duration LONGEST_WAIT = Duration.ofSeconds(30);

  private static final Duration PULSE = Duration.ofSeconds(1);

  private final Grid grid;
  private final String browser;
  private final Consumer<String> borrowed;
  private final String key = "grid_" + UUID.randomUUID();
  private final CompletableFuture<Optional<String>> session = new CompletableFuture<>();
  private volatile boolean asked;

  /** {@code borrowed} hears the session's id as soon as there is one. */
  public GridBrowser(Grid grid, String browser, Consumer<String> borrowed) {
    this.grid = grid;
    this.browser = browser;
    this.borrowed = borrowed;
  }

  @Override
  public String key() {
    return key;
  }

  @Override
  public String label() {
    return grid.label();
  }

  @Override
  public List<Endpoint> endpoints() {
    return List.of();
  }

  @Override
  public Link connect(Consumer<String> notes) {
    asked = true;
    if (session.isDone()) {
      throw Deadline.neverStarted();
    }
    JsonNode begun;
    try {
      begun = grid.begin(browser);
      String id = begun.path("sessionId").asString();
      session.complete(Optional.of(id));
      borrowed.accept(id);
    } finally {
      session.complete(Optional.empty());
    }
    String socket = begun.at("/capabilities/se:cdp").asString("");
    if (socket.isEmpty()) {
      throw grid.failure("its node offers no CDP (se:cdp)");
    }
    Connection connection = new Connection(grid.socket(URI.create(socket)), grid.headers());
    try {
      var _ = Deadline.in(LONGEST_WAIT).await(connection.opened(), "the Grid's browser");
      Thread.startVirtualThread(() -> watch(connection, begun.path("sessionId").asString()));
      return new Link(connection, false, null);
    } catch (Failure failure) {
      connection.close();
      throw failure;
    }
  }

  /** The hub leaves our socket open when a node dies, so every step would wait out its time. */
  private void watch(Connection connection, String id) {
    Session root = connection.browser();
    while (!root.ended()) {
      Deadline patience = Deadline.in(LONGEST_WAIT);
      CompletableFuture<Boolean> answer = root.send("Browser.getVersion").handle((_, _) -> true);
      patience.pause(PULSE);
      while (Deadline.in(PULSE).poll(answer).isEmpty()) {
        if (patience.passed() || grid.hasLost(id)) {
          connection.close();
          return;
        }
      }
    }
  }

  /** A session that is slower to begin than this waits is given back whenever it does. */
  @Override
  public void close() {
    if (!asked) {
      session.complete(Optional.empty());
    }
    var _ =
        session
            .thenAcceptAsync(id -> id.ifPresent(grid::release), Thread::startVirtualThread)
            .completeOnTimeout(null, LONGEST_WAIT.toSeconds(), TimeUnit.SECONDS)
            .join();
  }
}
