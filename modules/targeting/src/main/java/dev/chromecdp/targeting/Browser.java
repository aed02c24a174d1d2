package dev.chromecdp.targeting;

import static java.util.Objects.requireNonNullElse;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.transport.Link;
import dev.chromecdp.transport.Session;
import java.net.URI;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** A connected browser and its tabs. */
public final class Browser {
  private static final List<Map<String, String>> PAGES = List.of(Map.of("type", "page"));

  private final Link link;
  private final Session session;
  private final List<AttachListener> listeners;

  /** In the order in which they were first seen, so that {@code @N} stays put. */
  private final Map<String, TabInfo> known = Collections.synchronizedMap(new LinkedHashMap<>());

  /** A tab enters when a command first names it, and leaves when its session ends. */
  private final Map<String, CompletableFuture<Tab>> attached = new ConcurrentHashMap<>();

  Browser(Link link, List<AttachListener> listeners) {
    this.link = link;
    this.listeners = listeners;
    session = link.connection().browser();
    session.on(
        "Target.targetCreated",
        event -> {
          JsonNode target = event.path("targetInfo");
          if (remember(target)) {
            TabEvent opened =
                new TabEvent.TabOpened(
                    target.path("targetId").asString(), target.path("openerId").asString(""));
            attachedTabs().forEach(tab -> tab.publish(opened));
          }
        });
    session.on("Target.targetInfoChanged", event -> remember(event.path("targetInfo")));
    session.on("Target.targetDestroyed", event -> known.remove(event.path("targetId").asString()));
    try {
      Deadline.in(Duration.ofSeconds(10))
          .await(
              session.send("Target.setDiscoverTargets", "discover", true, "filter", PAGES),
              "the browser's list of tabs");
    } catch (Failure e) {
      link.connection().close();
      throw e;
    }
  }

  /** The address of the socket that we are connected to. */
  public URI address() {
    return link.connection().address();
  }

  /** The tab with this id, if we are attached to it already. */
  public Optional<Tab> attached(String id) {
    return attachedTabs().filter(tab -> tab.id().equals(id)).findFirst();
  }

  /** The session of the browser itself. */
  public Session session() {
    return session;
  }

  /** Every tab, with its title and address as they are now. */
  public List<TabInfo> tabs(Deadline deadline) {
    Map<String, TabInfo> now = new HashMap<>();
    deadline
        .await(session.send("Target.getTargets", "filter", PAGES), "the browser")
        .path("targetInfos")
        .valueStream()
        .map(TabInfo::of)
        .forEach(info -> now.put(info.id(), info));
    return Stream.of(known.keySet().toArray(String[]::new))
        .flatMap(id -> Stream.ofNullable(now.get(id)))
        .toList();
  }

  /** The tab with this id, as last heard of. Chrome does not announce every change of title. */
  public Optional<TabInfo> tab(String id) {
    return Optional.ofNullable(known.get(id));
  }

  /** The tab as it is now, or as given if it has gone. Its renderer is not asked. */
  public CompletableFuture<TabInfo> info(TabInfo tab) {
    return session
        .send("Target.getTargetInfo", "targetId", tab.id())
        .thenApply(reply -> TabInfo.of(reply.path("targetInfo")))
        .exceptionally(_ -> tab);
  }

  public Tab attach(String id, Settings settings, Deadline deadline) {
    CompletableFuture<Tab> mine = new CompletableFuture<>();
    CompletableFuture<Tab> shared = attached.putIfAbsent(id, mine);
    if (shared == null) {
      var _ =
          session
              .send("Target.attachToTarget", "targetId", id, "flatten", true)
              .thenApply(
                  reply -> {
                    Tab tab = new Tab(this, id, session.child(reply));
                    tab.session().onEnd(() -> attached.remove(id, mine));
                    listeners.forEach(listener -> listener.attached(tab, settings));
                    tab.begin();
                    return mine.complete(tab);
                  })
              .exceptionally(
                  cause -> {
                    attached.remove(id, mine);
                    return mine.completeExceptionally(known.containsKey(id) ? cause : Tab.closed());
                  });
    }
    return deadline.await(requireNonNullElse(shared, mine), "the browser to attach to the tab");
  }

  /** Opens an empty tab behind the one that the person is looking at, and gives its id. */
  public String create(Deadline deadline) {
    deadline.check("the browser");
    return deadline
        .await(
            session.send("Target.createTarget", "url", "about:blank", "background", true),
            "the browser to open a tab")
        .path("targetId")
        .asString();
  }

  /** Closes the tab, whatever its page says, and waits until it has gone. */
  public void close(String id, Deadline deadline) {
    CompletableFuture<Boolean> gone = new CompletableFuture<>();
    Runnable stop =
        session.on(
            "Target.targetDestroyed",
            event -> {
              if (event.path("targetId").asString().equals(id)) {
                gone.complete(true);
              }
            });
    try {
      deadline.check("the tab to close");
      deadline.await(session.send("Target.closeTarget", "targetId", id), "the tab to close");
      deadline.await(gone, "the tab to close");
    } finally {
      stop.run();
    }
  }

  /** What the person sees. */
  public Front front() {
    return new Front(session);
  }

  Link link() {
    return link;
  }

  private Stream<Tab> attachedTabs() {
    return attached.values().stream()
        .filter(tab -> tab.state() == Future.State.SUCCESS)
        .map(CompletableFuture::join);
  }

  /** A page that is prerendered, or that is DevTools itself, is not one of the person's tabs. */
  private boolean remember(JsonNode target) {
    TabInfo info = TabInfo.of(target);
    boolean isTab = !target.has("subtype") && !info.url().startsWith("devtools://");
    if (isTab) {
      known.put(info.id(), info);
    } else {
      known.remove(info.id());
    }
    return isTab;
  }
}
