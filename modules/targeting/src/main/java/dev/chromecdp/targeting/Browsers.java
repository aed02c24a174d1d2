package dev.chromecdp.targeting;

import static java.util.Objects.requireNonNullElse;

import dev.chromecdp.core.Bounds;
import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.transport.Link;
import dev.chromecdp.transport.Provider;
import dev.chromecdp.transport.extension.Reception;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The browsers that this process is connected to, one connection for each. */
public final class Browsers {
  private final Map<String, CompletableFuture<Browser>> connections = new ConcurrentHashMap<>();
  private final List<AttachListener> listeners =
      ServiceLoader.load(ModuleLayer.boot(), AttachListener.class).stream()
          .map(ServiceLoader.Provider::get)
          .toList();

  private final AtomicInteger holders = new AtomicInteger();

  public Browsers() {}

  /**
   * The provider's browser, connected anew if it has gone. Commands that come during a connection
   * share its outcome, so that Chrome asks for consent once.
   */
  public Browser get(Provider wanted, Consumer<String> notes) {
    Provider provider = wanted.route(route -> connected(route).isPresent());
    CompletableFuture<Browser> mine = new CompletableFuture<>();
    connections.computeIfPresent(provider.key(), (_, known) -> isSpent(known) ? null : known);
    CompletableFuture<Browser> shared = connections.putIfAbsent(provider.key(), mine);
    Deadline longest = Deadline.in(Duration.ofMinutes(11)); // The provider has limits of its own.
    if (shared == null) {
      // Not on the command's thread: its caller may leave while others still wait.
      Thread.startVirtualThread(
          () -> {
            try {
              mine.complete(new Targets(provider.connect(notes), listeners).whole());
            } catch (RuntimeException e) {
              mine.completeExceptionally(e);
            }
          });
    }
    try {
      if (shared != null && longest.atMost(Duration.ofSeconds(2)).poll(shared).isEmpty()) {
        notes.accept("queueing behind another command, which is waiting for the browser");
      }
      Browser browser = longest.await(requireNonNullElse(shared, mine), "the browser");
      if (Bounds.current().headlessOnly() && !browser.link().isHeadless(longest)) {
        throw new Failure(
                ErrorCode.PERMISSION_DENIED,
                "this key is headless-only, and the browser has windows",
                "do not retry; the user can point the server at a headless browser")
            .with("rule", "headless-only");
      }
      return browser;
    } catch (Failure failure) {
      throw failure.copy();
    }
  }

  /** The provider's browser if it is connected now. */
  public Optional<Browser> connected(Provider provider) {
    return provider.routes().stream()
        .flatMap(route -> Stream.ofNullable(connections.get(route.key())))
        .filter(Browsers::isLive)
        .map(CompletableFuture::join)
        .findFirst();
  }

  /** Lets go of the provider's browser, now or as soon as it has connected. */
  public void release(Provider provider) {
    CompletableFuture<Browser> connection = connections.remove(provider.key());
    if (connection != null) {
      var _ = connection.thenAccept(browser -> browser.link().connection().close());
    }
  }

  /** Says, until the returned action is run, that a browser is in use between commands. */
  public Runnable hold() {
    holders.incrementAndGet();
    return holders::decrementAndGet;
  }

  public boolean isHeld() {
    return holders.get() > 0;
  }

  /** Whether a person would be asked again if we let go. */
  public boolean holdsConsent() {
    return live().anyMatch(browser -> browser.link().consented());
  }

  /**
   * Lets go of every browser. One that we launched without windows ends too, since nobody else
   * could close it; one with windows ends only if asked.
   */
  public void close(boolean endWindowedManaged) {
    live()
        .map(Browser::link)
        .forEach(
            link -> {
              Link.Managed managed = link.managed();
              if (managed != null
                  && (endWindowedManaged || (managed.headless() && !managed.adopted()))) {
                link.endManagedBrowser();
              }
              link.connection().close();
            });
    connections.clear();
    Reception.closeAll();
  }

  private Stream<Browser> live() {
    return connections.values().stream().filter(Browsers::isLive).map(CompletableFuture::join);
  }

  private static boolean isLive(CompletableFuture<Browser> connection) {
    return connection.state() == Future.State.SUCCESS && !connection.join().session().ended();
  }

  private static boolean isSpent(CompletableFuture<Browser> connection) {
    return connection.isDone() && !isLive(connection);
  }
}
