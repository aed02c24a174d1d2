package dev.chromecdp.transport.extension;

import static java.util.Objects.requireNonNull;

import dev.chromecdp.core.Json;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;

/**
 * The one session that {@code chrome.debugger} has with a tab, a frame or a worker, shared so that
 * each user seems to have its own: it hears what it turned on, is told what it missed, and takes
 * its settings with it when it goes.
 */
final class Attachment {
  private static final Map<String, Object> AUTO_ATTACH =
      Json.object(
          "autoAttach", true,
          "waitForDebuggerOnStart", true,
          "flatten", true,
          "filter", List.of(Map.of("type", "iframe"), Map.of("type", "worker")));

  private final Peer peer;
  private final Events events;
  private final Map<String, Share> directory;
  private final Map<String, String> debuggee;
  private final List<Share> shares = new CopyOnWriteArrayList<>();
  private final Map<String, Child> children = new LinkedHashMap<>();
  private final Backlog backlog = new Backlog();
  private final Wishes wishes = new Wishes(this);

  private record Child(Attachment attachment, JsonNode info) {}

  /** {@code directory} has every share by its id, and is kept up to date from here. */
  Attachment(Peer peer, Events events, Map<String, Share> directory, Map<String, String> debuggee) {
    this.peer = peer;
    this.events = events;
    this.directory = directory;
    this.debuggee = debuggee;
  }

  /** The tab that it is in. */
  String target() {
    return requireNonNull(debuggee.get("targetId"));
  }

  boolean isUnused() {
    return shares.isEmpty();
  }

  /** This one or the descendant that Chrome knows by this id, which is "" for a tab's. */
  Optional<Attachment> find(String session) {
    return debuggee.getOrDefault("sessionId", "").equals(session)
        ? Optional.of(this)
        : children.values().stream()
            .flatMap(child -> child.attachment.find(session).stream())
            .findFirst();
  }

  /** Begins a session, and announces it. */
  Share share(@Nullable Share parent, Object info, boolean awaited) {
    Share share = new Share(this, parent);
    share.awaited = awaited;
    shares.add(share);
    directory.put(share.id, share);
    events.emit(
        share.parentId(),
        "Target.attachedToTarget",
        Json.object("sessionId", share.id, "targetInfo", info, "waitingForDebugger", awaited));
    return share;
  }

  CompletableFuture<JsonNode> send(Share share, String method, JsonNode parameters) {
    if (method.startsWith(WebStorage.DOMAIN)) {
      return WebStorage.send(this, method, parameters);
    } else if (method.endsWith(".enable")) {
      return enable(share, domain(method), parameters);
    } else if (method.endsWith(".disable")) {
      return disable(share, domain(method));
    } else if (Wishes.covers(method)) {
      return wishes.set(share, method, parameters);
    }
    return switch (method) {
      case "Target.setAutoAttach" -> autoAttach(share, parameters);
      case "Runtime.runIfWaitingForDebugger" -> resume(share);
      case "Runtime.addBinding" -> {
        share.bindings.add(parameters.path("name").asString(""));
        yield call(method, parameters);
      }
      case "Page.addScriptToEvaluateOnNewDocument" ->
          call(method, parameters)
              .thenApply(
                  script -> {
                    share.scripts.add(script);
                    return script;
                  });
      default -> call(method, parameters);
    };
  }

  void heard(String method, JsonNode event) {
    switch (method) {
      case "Target.attachedToTarget" -> adopt(event);
      case "Target.detachedFromTarget" ->
          Optional.ofNullable(children.remove(event.path("sessionId").asString()))
              .ifPresent(child -> child.attachment.end(false));
      default -> {
        backlog.heard(method, event);
        audience(method, event).forEach(share -> events.emit(share.id, method, event));
      }
    }
  }

  /** Ends one session, and undoes what it did. */
  void leave(Share share) {
    disown(share);
    List.copyOf(share.domains).stream()
        .filter(domain -> !domain.equals("Target"))
        .forEach(
            domain -> {
              var _ = disable(share, domain);
            });
    share.scripts.forEach(script -> post("Page.removeScriptToEvaluateOnNewDocument", script));
    share.bindings.forEach(name -> post("Runtime.removeBinding", Map.of("name", name)));
    wishes.forget(share);
    if (share.awaited) {
      var _ = resume(share);
    }
    dismiss(share, false);
  }

  /** Ends every session. {@code barred} if the tab is still there, but no longer for us. */
  void end(boolean barred) {
    children.values().forEach(child -> child.attachment.end(false));
    shares.forEach(share -> dismiss(share, barred));
  }

  CompletableFuture<JsonNode> call(String method, Object parameters) {
    return peer.call("debugger.sendCommand", debuggee, method, parameters);
  }

  void post(String method, Object parameters) {
    var _ = call(method, parameters);
  }

  private CompletableFuture<JsonNode> enable(Share share, String domain, JsonNode parameters) {
    boolean late = !share.domains.contains(domain) && !having(domain).isEmpty();
    if (late && domain.equals("Fetch")) {
      throw Refusal.impossible("let two programs intercept one tab's requests");
    } else if (late && Backlog.covers(domain)) {
      return call(domain + ".enable", parameters)
          .thenApply(
              reply -> {
                share.domains.add(domain);
                backlog.replay(domain, (method, event) -> events.emit(share.id, method, event));
                return reply;
              });
    }
    share.domains.add(domain);
    return call(domain + ".enable", parameters);
  }

  private CompletableFuture<JsonNode> disable(Share share, String domain) {
    share.domains.remove(domain);
    if (!having(domain).isEmpty()) {
      return nothing();
    }
    backlog.clear(domain);
    return call(domain + ".disable", Map.of());
  }

  private CompletableFuture<JsonNode> autoAttach(Share share, JsonNode wanted) {
    share.holdsChildren = wanted.path("waitForDebuggerOnStart").asBoolean(false);
    if (!wanted.path("autoAttach").asBoolean(false)) {
      share.domains.remove("Target");
      disown(share);
      return nothing();
    } else if (share.domains.add("Target")) {
      children.values().forEach(child -> child.attachment.share(share, child.info, false));
    }
    return call("Target.setAutoAttach", AUTO_ATTACH);
  }

  private void adopt(JsonNode event) {
    String session = event.path("sessionId").asString();
    Attachment child =
        new Attachment(peer, events, directory, Map.of("targetId", target(), "sessionId", session));
    children.put(session, new Child(child, event.path("targetInfo")));
    boolean held = event.path("waitingForDebugger").asBoolean(false);
    having("Target")
        .forEach(
            share -> child.share(share, event.path("targetInfo"), held && share.holdsChildren));
    if (held && child.shares.stream().noneMatch(share -> share.awaited)) {
      child.post("Runtime.runIfWaitingForDebugger", Map.of());
    }
  }

  /** It runs once every session that it was held for is ready. */
  private CompletableFuture<JsonNode> resume(Share share) {
    share.awaited = false;
    return shares.stream().anyMatch(other -> other.awaited)
        ? nothing()
        : call("Runtime.runIfWaitingForDebugger", Map.of());
  }

  private void disown(Share parent) {
    children.values().stream()
        .flatMap(child -> child.attachment.shares.stream())
        .filter(share -> parent.equals(share.parent))
        .forEach(share -> share.attachment.leave(share));
  }

  private void dismiss(Share share, boolean barred) {
    shares.remove(share);
    directory.remove(share.id);
    if (barred) {
      events.emit(share.id, "Extension.barred", Refusal.closedPage().asError());
    }
    events.emit(share.parentId(), "Target.detachedFromTarget", Map.of("sessionId", share.id));
  }

  private List<Share> audience(String method, JsonNode event) {
    if (method.equals("Page.screencastFrame")) {
      return wishes.caster().stream().toList();
    } else if (method.equals("Runtime.bindingCalled")) {
      String name = event.path("name").asString();
      return shares.stream().filter(share -> share.bindings.contains(name)).toList();
    }
    // Some domains have events without being turned on.
    List<Share> asked = having(domain(method));
    return asked.isEmpty() || method.startsWith("Inspector.") ? shares : asked;
  }

  private List<Share> having(String domain) {
    return shares.stream().filter(share -> share.domains.contains(domain)).toList();
  }

  static CompletableFuture<JsonNode> nothing() {
    return CompletableFuture.completedFuture(JsonNodeFactory.instance.objectNode());
  }

  private static String domain(String method) {
    return method.substring(0, method.indexOf('.'));
  }
}
