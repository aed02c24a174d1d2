package dev.chromecdp.transport.extension;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.function.BiConsumer;
import tools.jackson.databind.JsonNode;

/** Attaches {@code chrome.debugger} to tabs, for as long as any session on each lasts. */
final class Sessions {

  /** What verbs would otherwise report in Chrome's words, which do not say why. */
  private static final Map<String, String> LACKING =
      Map.of(
          "Browser.setPermission", "give a site a permission",
          "Runtime.terminateExecution", "stop a script",
          "Schema.getDomains", "list the protocol's domains");

  private final Peer peer;
  private final Tabs tabs;
  private final Events events;
  private final Navigations navigations;
  private final BiConsumer<String, JsonNode> overhearer;

  /** By target. One enters when it is first asked for, and leaves with its last session. */
  private final Map<String, CompletableFuture<Attachment>> attached = new HashMap<>();

  private final Map<String, Share> shares = new HashMap<>();

  /** {@code overhearer} gets the events of every tab. */
  Sessions(Peer peer, Tabs tabs, Events events, BiConsumer<String, JsonNode> overhearer) {
    this.peer = peer;
    this.tabs = tabs;
    this.events = events;
    this.overhearer = overhearer;
    navigations = new Navigations(peer.about());
  }

  void begin() {
    peer.on("debugger.onEvent", told -> heard(told.path(0), told.path(1).asString(), told.path(2)));
    peer.on("debugger.onDetach", told -> lost(told.path(0).path("targetId").asString("")));
  }

  CompletableFuture<?> attach(String target) {
    CompletableFuture<Attachment> attachment = attached.computeIfAbsent(target, this::open);
    return attachment
        .thenApply(opened -> opened.share(null, tabs.describe(tabs.number(target)), false))
        .thenApply(share -> Map.of("sessionId", share.id))
        .whenComplete(
            (_, failed) -> {
              if (failed != null) {
                attached.remove(target, attachment);
              }
            });
  }

  CompletableFuture<?> detach(String session) {
    Attachment attachment = share(session).attachment;
    attachment.leave(share(session));
    String target = attachment.target();
    if (present(target).filter(Attachment::isUnused).isPresent()) {
      attached.remove(target);
      peer.post("debugger.detach", Map.of("targetId", target));
    }
    return Bridge.answer();
  }

  CompletableFuture<?> send(String session, String method, JsonNode parameters) {
    if (method.equals("Target.detachFromTarget")) {
      return detach(parameters.path("sessionId").asString());
    } else if (LACKING.containsKey(method)) {
      throw Refusal.impossible(requireNonNull(LACKING.get(method)));
    }
    Share share = share(session);
    CompletableFuture<JsonNode> sent =
        method.equals("Page.navigate")
            ? navigations.go(share.attachment, parameters)
            : share.attachment.send(share, method, parameters);
    return sent.exceptionallyCompose(
        thrown ->
            // The session's end is about to be announced, and that answers the command.
            Refusal.behind(thrown).detached()
                ? new CompletableFuture<>()
                : CompletableFuture.failedFuture(thrown));
  }

  /** Ends the sessions of a tab that has gone, if Chrome has not said so yet. */
  void closed(String target) {
    present(target).ifPresent(attachment -> attachment.end(false));
    attached.remove(target);
  }

  private Share share(String session) {
    return Optional.ofNullable(shares.get(session))
        .orElseThrow(() -> new Refusal("Session with given id not found.", null));
  }

  private CompletableFuture<Attachment> open(String target) {
    Map<String, String> debuggee = Map.of("targetId", target);
    return tabs.get(target)
        .thenCombine(
            peer.call("debugger.attach", debuggee, "1.3"),
            (tab, _) -> {
              Attachment attachment = new Attachment(peer, events, shares, debuggee);
              if (tab.path("frozen").asBoolean(false)) {
                attachment.post("Page.setWebLifecycleState", Map.of("state", "active"));
              }
              return attachment;
            });
  }

  private Optional<Attachment> present(String target) {
    return Optional.ofNullable(attached.get(target))
        .filter(attachment -> attachment.state() == Future.State.SUCCESS)
        .map(CompletableFuture::join);
  }

  private void heard(JsonNode source, String method, JsonNode parameters) {
    String target = source.path("targetId").asString("");
    JsonNode frame = parameters.path("frame");
    if (method.equals("Page.frameNavigated") && frame.path("id").asString().equals(target)) {
      if (navigations.isDetour(frame)) {
        return;
      }
      tabs.moved(target, navigations.committed(target, frame));
    } else if (method.equals("Runtime.executionContextCreated")
        && isOurOwn(parameters.path("context"))) {
      peer.post("debugger.detach", Map.of("targetId", target));
      present(target).ifPresent(attachment -> attachment.end(true));
      attached.remove(target);
    }
    overhearer.accept(method, parameters);
    present(target)
        .flatMap(root -> root.find(source.path("sessionId").asString("")))
        .ifPresent(attachment -> attachment.heard(method, parameters));
  }

  /** Chrome gives the same reason for a tab that closed and for one that it has barred us from. */
  private void lost(String target) {
    present(target)
        .ifPresent(
            attachment -> {
              var _ =
                  peer.call("debugger.getTargets")
                      .thenAccept(
                          targets -> {
                            attached.remove(target);
                            attachment.end(isTab(target, targets));
                          });
            });
  }

  /** Whether a document has the extension's origin. The isolated worlds of others are harmless. */
  private static boolean isOurOwn(JsonNode realm) {
    return realm.at("/auxData/isDefault").asBoolean(false)
        && realm.path("origin").asString("").startsWith("chrome-extension:");
  }

  private static boolean isTab(String target, JsonNode targets) {
    return targets
        .valueStream()
        .anyMatch(each -> each.has("tabId") && each.path("id").asString().equals(target));
  }
}
