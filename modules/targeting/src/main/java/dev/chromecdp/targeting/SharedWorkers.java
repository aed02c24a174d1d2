package dev.chromecdp.targeting;

import static java.util.Objects.requireNonNull;

import dev.chromecdp.policy.Origin;
import dev.chromecdp.transport.Session;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;

/**
 * Lets each attached tab hear the shared workers of its origin. Chrome does not say which tabs use
 * one, and holds none back until we listen.
 */
final class SharedWorkers {
  static final String TYPE = "shared_worker";

  private final Targets targets;

  /** By target, until that is destroyed. */
  private final Map<String, Home> workers = new HashMap<>();

  private final Map<String, Home> pages = new HashMap<>();

  /** An entry leaves when the two part ways, or either ends. */
  private final Map<Pair, CompletableFuture<Session>> heard = new HashMap<>();

  private record Home(String context, Optional<String> origin) {}

  private record Pair(Tab tab, String worker) {}

  SharedWorkers(Targets targets) {
    this.targets = targets;
  }

  /** Takes what Chrome says of a page or a shared worker. */
  synchronized void seen(JsonNode target) {
    (target.path("type").asString("").equals(TYPE) ? workers : pages)
        .put(
            target.path("targetId").asString(),
            new Home(
                target.path("browserContextId").asString(""),
                Origin.of(target.path("url").asString()).map(Origin::toString)));
    match();
  }

  synchronized void destroyed(String id) {
    workers.remove(id);
    pages.remove(id);
    match();
  }

  /** Attaches and detaches until each tab hears its own. */
  synchronized void match() {
    if (workers.isEmpty() && heard.isEmpty()) {
      return;
    }
    Set<Pair> wanted =
        targets
            .attached()
            .flatMap(tab -> workers.keySet().stream().map(worker -> new Pair(tab, worker)))
            .filter(this::belong)
            .collect(Collectors.toSet());
    for (Pair pair : List.copyOf(heard.keySet())) {
      if (!wanted.contains(pair)) {
        var _ = requireNonNull(heard.remove(pair)).thenAccept(Session::detach);
      }
    }
    wanted.forEach(pair -> heard.computeIfAbsent(pair, this::attach));
  }

  private boolean belong(Pair pair) {
    Home home = pages.get(pair.tab.id());
    return home != null && home.origin.isPresent() && home.equals(workers.get(pair.worker));
  }

  private CompletableFuture<Session> attach(Pair pair) {
    Session browser = targets.session();
    return browser
        .send("Target.attachToTarget", "targetId", pair.worker, "flatten", true)
        .thenApply(
            reply -> {
              Session worker = browser.child(reply);
              pair.tab.frames().share(worker);
              return worker;
            });
  }
}
