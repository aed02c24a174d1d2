package dev.chromecdp.plugin.network;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Failure;
import dev.chromecdp.targeting.Realm;
import dev.chromecdp.targeting.Tab;
import dev.chromecdp.transport.Session;
import dev.chromecdp.verbs.Context;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** A tab's routes and extra headers, which each of its frames and workers gets before it runs. */
final class Overrides {
  private static final int MOST_ROUTES = 1000;
  private static final Duration LONGEST_FRAME_ANSWER = Duration.ofSeconds(1);

  private final Tab tab;
  private final Set<Session> frames = ConcurrentHashMap.newKeySet();
  private final Set<Session> workers = ConcurrentHashMap.newKeySet();

  /** In the order in which they are tried: the newest first, and presets last. */
  private volatile List<Route> routes = List.of();

  private volatile Map<String, String> headers = Map.of();
  private int lastId;

  private Overrides(Tab tab) {
    this.tab = tab;
    tab.frames().eachSession(session -> adopt(session, frames));
    tab.frames().eachWorker(session -> adopt(session, workers));
  }

  static Overrides of(Tab tab) {
    return tab.session().attachments().get(Overrides.class, () -> new Overrides(tab));
  }

  List<Route> routes() {
    return routes;
  }

  /** Adds a route, in place of one for the same requests. */
  Route add(Glob pattern, boolean lean, Treatment treatment, Context context) {
    tab.requireResponsive();
    Route added;
    synchronized (this) {
      List<Route> next = new ArrayList<>(routes);
      next.removeIf(route -> route.pattern().equals(pattern) && route.lean() == lean);
      if (next.size() >= MOST_ROUTES) {
        throw Failure.usage(
            "a tab may have at most " + MOST_ROUTES + " routes", "remove some with route rm");
      }
      added =
          new Route(
              "r" + ++lastId, pattern, lean, treatment, context.policy()::admits, new AtomicLong());
      next.add(lean ? next.size() : 0, added);
      routes = List.copyOf(next);
    }
    context.whenGrantEnds(() -> remove(added::equals, Deadline.in(context.settings().timeout())));
    everywhere(this::intercept, context.deadline());
    return added;
  }

  /** Removes these routes, and says how many there were. */
  int remove(Predicate<Route> unwanted, Deadline deadline) {
    tab.requireResponsive();
    int removed;
    synchronized (this) {
      List<Route> kept = routes.stream().filter(unwanted.negate()).toList();
      removed = routes.size() - kept.size();
      routes = kept;
    }
    if (removed > 0) {
      everywhere(this::intercept, deadline);
    }
    return removed;
  }

  void setHeaders(Map<String, String> replacement, Deadline deadline) {
    tab.requireResponsive();
    headers = replacement;
    everywhere(this::sendHeaders, deadline);
  }

  private void adopt(Session session, Set<Session> kind) {
    kind.add(session);
    session.onEnd(() -> kind.remove(session));
    session.on("Fetch.requestPaused", paused -> decide(session, paused));
    if (!routes.isEmpty()) {
      var _ = intercept(session);
    }
    if (!headers.isEmpty()) {
      var _ = sendHeaders(session);
    }
  }

  /** A stuck frame or a busy worker gets the change when it wakes, and holds up nothing. */
  private void everywhere(Function<Session, CompletableFuture<?>> change, Deadline deadline) {
    CompletableFuture<?>[] others =
        Stream.concat(frames.stream(), workers.stream())
            .filter(session -> !session.equals(tab.session()))
            .map(change)
            .toArray(CompletableFuture[]::new);
    var _ = tab.await(change.apply(tab.session()), deadline);
    var _ =
        deadline
            .atMost(LONGEST_FRAME_ANSWER)
            .poll(CompletableFuture.allOf(others).handle((_, _) -> true));
  }

  private synchronized CompletableFuture<?> sendHeaders(Session session) {
    return session.send("Network.setExtraHTTPHeaders", "headers", headers);
  }

  private synchronized CompletableFuture<?> intercept(Session session) {
    // What a cache or a service worker answers would pass a route by. A preset is for speed, and
    // keeps both.
    boolean exact = routes.stream().anyMatch(route -> !route.lean());
    session.post("Network.setCacheDisabled", "cacheDisabled", exact);
    CompletableFuture<?> bypassed = session.send("Network.setBypassServiceWorker", "bypass", exact);
    if (workers.contains(session)) {
      return bypassed; // A worker's requests are held in the session of its frame.
    }
    List<Map<String, String>> held =
        exact
            ? List.of(Map.of("urlPattern", "*"))
            : Route.HEAVY.stream().map(type -> Map.of("resourceType", type)).toList();
    return routes.isEmpty()
        ? session.send("Fetch.disable")
        : session.send("Fetch.enable", "patterns", held);
  }

  private void decide(Session session, JsonNode paused) {
    String url = paused.path("request").path("url").asString();
    String type = paused.path("resourceType").asString("");
    String document =
        type.equals("Document")
            ? url
            : tab.frames()
                .present(paused.path("frameId").asString(""), Realm.MAIN)
                .map(Realm::origin)
                .orElse(url);
    for (Route route : routes) {
      if (route.binds(url, type, document)) {
        route.hits().incrementAndGet();
        route.treatment().apply(session, paused);
        return;
      }
    }
    session.post("Fetch.continueRequest", "requestId", paused.path("requestId"));
  }
}
