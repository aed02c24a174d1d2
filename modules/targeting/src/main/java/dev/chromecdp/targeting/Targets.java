package dev.chromecdp.targeting;

import static java.util.Objects.requireNonNullElse;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.targeting.rights.Authority;
import dev.chromecdp.targeting.rights.Workspace;
import dev.chromecdp.transport.Link;
import dev.chromecdp.transport.Session;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Every tab of one connected browser, whoever may see it. It owns the events that tell of them. */
final class Targets {
  private static final List<Map<String, String>> PAGES = List.of(Map.of("type", "page"));

  private static final List<Map<String, String>> DISCOVERED =
      List.of(Map.of("type", "page"), Map.of("type", SharedWorkers.TYPE));

  private final Link link;
  private final Session session;
  private final List<AttachListener> listeners;
  private final Browser whole;

  /** Only a browser that is reached through the extension has one, and tab groups. */
  private final @Nullable Toolbar toolbar;

  /** In the order in which they were first seen, so that {@code @N} stays put. */
  private final Map<String, TabInfo> known = Collections.synchronizedMap(new LinkedHashMap<>());

  /** The tab that opened each known tab, if one did. */
  private final Map<String, String> openers = new ConcurrentHashMap<>();

  /** A tab enters when a command first names it, and leaves when its session ends. */
  private final Map<String, CompletableFuture<Tab>> attached = new ConcurrentHashMap<>();

  private final Map<Authority, Steward> stewards = new ConcurrentHashMap<>();

  private final Heirs heirs;
  private final SharedWorkers sharedWorkers = new SharedWorkers(this);

  Targets(Link link, List<AttachListener> listeners) {
    this.link = link;
    heirs = Heirs.of(link);
    this.listeners = listeners;
    session = link.connection().browser();
    whole = new Browser(this);
    toolbar = link.connection().viaExtension() ? new Toolbar(this) : null;
    session.on("Target.targetCreated", event -> created(event.path("targetInfo")));
    session.on(
        "Target.targetInfoChanged",
        event -> remember(event.path("targetInfo")).ifPresent(this::changed));
    session.on("Target.targetDestroyed", event -> destroyed(event.path("targetId").asString()));
    try {
      Deadline.in(Duration.ofSeconds(10))
          .await(
              session.send("Target.setDiscoverTargets", "discover", true, "filter", DISCOVERED),
              "the browser's list of tabs");
      heirs.caughtUp();
    } catch (Failure e) {
      link.connection().close();
      throw e;
    }
  }

  Browser whole() {
    return whole;
  }

  Link link() {
    return link;
  }

  Session session() {
    return session;
  }

  /** The one that keeps this authority's record of these tabs true, from now on. */
  Steward steward(Authority authority) {
    Steward steward = stewards.computeIfAbsent(authority, _ -> new Steward(this, authority));
    steward.begin();
    if (toolbar != null) {
      toolbar.follow(authority);
    }
    return steward;
  }

  /** As last heard of. */
  List<TabInfo> known() {
    return List.of(known.values().toArray(TabInfo[]::new));
  }

  Optional<TabInfo> known(String id) {
    return Optional.ofNullable(known.get(id));
  }

  Optional<String> opener(String id) {
    return Optional.ofNullable(openers.get(id));
  }

  /** As they are now. */
  List<TabInfo> ask(Deadline deadline) {
    Map<String, TabInfo> now = new HashMap<>();
    deadline
        .await(session.send("Target.getTargets", "filter", PAGES), "the browser")
        .path("targetInfos")
        .valueStream()
        .map(TabInfo::of)
        .forEach(info -> now.put(info.id(), info));
    return known().stream().flatMap(tab -> Stream.ofNullable(now.get(tab.id()))).toList();
  }

  Stream<Tab> attached() {
    return attached.values().stream()
        .filter(tab -> tab.state() == Future.State.SUCCESS)
        .map(CompletableFuture::join);
  }

  Tab attach(String id, Settings settings, Deadline deadline) {
    CompletableFuture<Tab> mine = new CompletableFuture<>();
    CompletableFuture<Tab> shared = attached.putIfAbsent(id, mine);
    if (shared == null) {
      var _ =
          session
              .send("Target.attachToTarget", "targetId", id, "flatten", true)
              .thenApply(
                  reply -> {
                    Tab tab = new Tab(whole, id, session.child(reply));
                    tab.session().onEnd(() -> attached.remove(id, mine));
                    listeners.forEach(listener -> listener.attached(tab, settings));
                    tab.begin();
                    mine.complete(tab);
                    sharedWorkers.match();
                    return true;
                  })
              .exceptionally(
                  cause -> {
                    attached.remove(id, mine);
                    return mine.completeExceptionally(known.containsKey(id) ? cause : Tab.closed());
                  });
    }
    Tab tab = deadline.await(requireNonNullElse(shared, mine), "the browser to attach to the tab");
    tab.revival().ensure(deadline);
    return tab;
  }

  /** Puts a workspace's tab in the group that its other tabs are in, where there are groups. */
  void group(String id, String workspace, List<String> fellows) {
    if (toolbar != null) {
      session.post("Extension.group", "targetId", id, "title", workspace, "with", fellows);
    }
  }

  /**
   * Opens an empty tab in the background. Every tab of ours is made here, and closed in {@link
   * #close}.
   *
   * @param context null for the usual one
   * @param owner the workspace that it is for, if any
   */
  CompletableFuture<String> create(
      @Nullable String context,
      @Nullable Workspace owner,
      @Nullable Steward steward,
      @Nullable Bay bay) {
    return session
        .send(
            "Target.createTarget",
            "url",
            "about:blank",
            "background",
            true,
            "newWindow",
            (bay != null && bay.windowed()) ? true : null,
            "browserContextId",
            context)
        .thenApply(
            reply -> {
              // Here, so that the tab has its owner even if the command has given up.
              String id = reply.path("targetId").asString();
              if (steward != null && owner != null) {
                steward.assign(id, owner);
              }
              if (bay != null) {
                bay.add(id);
              }
              return id;
            });
  }

  /**
   * A context that is made over the protocol has no downloads folder but this, which lasts as long
   * as the connection. The events would be turned off for every context if they were not asked for.
   */
  void keepDownloads(String context, Path folder) {
    session.post(
        "Browser.setDownloadBehavior",
        "behavior",
        "allowAndName",
        "browserContextId",
        context,
        "downloadPath",
        folder.toString(),
        "eventsEnabled",
        true);
  }

  /** Closes the tab, whatever its page says. Completes when it has gone. */
  CompletableFuture<Boolean> close(String id) {
    if (toolbar != null && stewards.values().stream().anyMatch(steward -> steward.made(id))) {
      session.post("Extension.ungroup", "targetId", id); // A group of the person's is left alone.
    }
    return Closing.of(id, session);
  }

  private void created(JsonNode target) {
    TabInfo tab = remember(target).orElse(null);
    if (tab != null) {
      heirs.created(tab);
      String opener = target.path("openerId").stringValueOpt().orElseGet(() -> asker(tab));
      if (!opener.isEmpty()) {
        openers.put(tab.id(), opener);
      }
      stewards.values().forEach(steward -> steward.opened(tab));
      TabEvent opened = new TabEvent.TabOpened(tab.id(), opener);
      attached().forEach(each -> each.publish(opened));
    }
  }

  /** Chrome names no opener for a tab that a middle click or a held key opened. */
  private String asker(TabInfo opened) {
    return attached()
        .flatMap(tab -> tab.wish().stream())
        .filter(wish -> opened.url().isEmpty() || opened.url().equals(wish.url()))
        .min(Comparator.comparing(wish -> wish.lapses().remaining()))
        .map(Tab.Wish::tab)
        .orElse("");
  }

  private void changed(TabInfo tab) {
    heirs.changed(tab.id());
    stewards.values().forEach(steward -> steward.moved(tab));
  }

  private void destroyed(String id) {
    // As one that the old tab opened, its heir stays in its workspace.
    known(id)
        .flatMap(heirs::destroyed)
        .ifPresent(
            heir -> {
              openers.put(heir.id(), id);
              stewards.values().forEach(steward -> steward.opened(heir));
            });
    sharedWorkers.destroyed(id);
    known.remove(id);
    openers.remove(id);
    stewards.values().forEach(steward -> steward.closed(id));
  }

  /** A page that is prerendered, or that is DevTools itself, is not one of the person's tabs. */
  private Optional<TabInfo> remember(JsonNode target) {
    TabInfo info = TabInfo.of(target);
    sharedWorkers.seen(target);
    if (target.has("subtype")
        || target.path("type").asString("").equals(SharedWorkers.TYPE)
        || info.url().startsWith("devtools://")) {
      known.remove(info.id());
      return Optional.empty();
    }
    known.put(info.id(), info);
    return Optional.of(info);
  }
}
