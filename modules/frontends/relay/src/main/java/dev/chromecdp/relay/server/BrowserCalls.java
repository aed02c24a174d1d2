package dev.chromecdp.relay.server;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Json;
import dev.chromecdp.policy.Access;
import dev.chromecdp.policy.ProtocolRules;
import dev.chromecdp.relay.guard.Ability;
import dev.chromecdp.relay.guard.Origins;
import dev.chromecdp.targeting.Address;
import dev.chromecdp.targeting.TabInfo;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Answers what a client asks of the browser itself, as if its own tabs were all that there is. */
final class BrowserCalls {
  static final Map<String, Object> ITSELF =
      Json.object(
          "targetId",
          "browser",
          "type",
          "browser",
          "title",
          "",
          "url",
          "",
          "attached",
          true,
          "canAccessOpener",
          false);

  private static final Duration LONGEST = Duration.ofSeconds(30);
  private static final Map<String, Object> DONE = Map.of();

  /** They reach no further than the tab's own history and frames. */
  private static final Set<String> FOR_THE_TAB =
      Set.of("Target.setAutoAttach", "Page.getNavigationHistory", "Page.navigateToHistoryEntry");

  private final Client client;
  private final Ticket ticket;
  private final Downloads downloads;

  /** The client's sessions on the browser itself, of which Chrome knows nothing. */
  private final Set<String> sessions = ConcurrentHashMap.newKeySet();

  BrowserCalls(Client client) {
    this.client = client;
    ticket = client.ticket();
    downloads = new Downloads(client);
  }

  /** Whether the method is answered here even if it was sent to a tab. */
  static boolean takes(String method) {
    return method.equals("Page.close")
        || (ProtocolRules.reachesBeyondTheTab(method) && !FOR_THE_TAB.contains(method));
  }

  boolean isSession(String id) {
    return id.isEmpty() || sessions.contains(id);
  }

  /** {@code via} is the session that it was sent to, unless that was the browser's. */
  Object answer(Request request, @Nullable Channel via) {
    Deadline deadline = Deadline.in(LONGEST);
    Roster roster = client.roster();
    String target = request.text("targetId");
    if (client.contexts().isOwn(request)) {
      return client.contexts().send(request, deadline);
    } else if (Cookies.takes(request.method())) {
      return new Cookies(client, deadline).answer(request, via);
    }
    return switch (request.method()) {
      case "Browser.getVersion" ->
          deadline.await(ticket.session().send("Browser.getVersion"), "the browser");
      case "Target.getTargets" -> Map.of("targetInfos", roster.all());
      case "Target.getTargetInfo" ->
          Map.of(
              "targetInfo",
              !target.isEmpty()
                  ? roster.info(target)
                  : via == null ? ITSELF : roster.info(via.tab().id()));
      case "Target.setDiscoverTargets" ->
          done(
              () ->
                  roster.discover(
                      request.sessionId(), request.parameters().path("discover").asBoolean(false)));
      case "Target.setAutoAttach" ->
          done(() -> roster.attachAll(request.parameters().path("autoAttach").asBoolean(false)));
      case "Target.attachToBrowserTarget" -> attachToBrowser(request);
      case "Target.attachToTarget" ->
          target.equals("browser") ? attachToBrowser(request) : attach(request, target);
      case "Target.detachFromTarget" -> done(() -> detach(request));
      case "Target.createTarget" -> Map.of("targetId", open(request, deadline));
      case "Target.closeTarget" -> close(target, deadline);
      case "Page.close" -> close(via == null ? "" : via.tab().id(), deadline);
      case "Target.getBrowserContexts" -> Map.of("browserContextIds", client.contexts().all());
      case "Target.createBrowserContext" -> client.contexts().create(request, deadline);
      case "Browser.setDownloadBehavior", "Page.setDownloadBehavior" ->
          done(() -> downloads.want(request, deadline));
      // What is in front, and how large a window is, are the person's affair.
      case "Target.activateTarget", "Browser.setWindowBounds", "Browser.setContentsSize" -> DONE;
      default ->
          throw request.denied(
              "reaches beyond the session's tabs",
              "do it in a new context, or with chrome-cdp raw");
    };
  }

  void close() {
    downloads.close();
  }

  private Object attach(Request request, String target) {
    if (!request.parameters().path("flatten").asBoolean(false)) {
      throw request.denied("would carry other methods inside it", "attach with flatten: true");
    }
    return Map.of("sessionId", client.roster().attach(target, request.sessionId(), false));
  }

  private Object attachToBrowser(Request request) {
    String id = UUID.randomUUID().toString();
    sessions.add(id);
    client.send(
        Request.event(
            request.sessionId(),
            "Target.attachedToTarget",
            Json.object("sessionId", id, "targetInfo", ITSELF, "waitingForDebugger", false)));
    return Map.of("sessionId", id);
  }

  private void detach(Request request) {
    String id = request.text("sessionId");
    Channel channel = client.channels().get(id);
    if (channel != null) {
      channel.detach(Deadline.in(LONGEST));
    } else if (sessions.remove(id)) {
      client.send(
          Request.event(request.sessionId(), "Target.detachedFromTarget", Map.of("sessionId", id)));
    }
  }

  /** It starts empty and behind the person's tab, whatever the client asks. */
  private String open(Request request, Deadline deadline) {
    String url = request.text("url");
    String context = request.text("browserContextId");
    ticket.require(Ability.to(Access.NAVIGATE, "open"));
    if (Address.isScript(url)) {
      throw request.denied(
          "would run its address as a script", "open a page, and evaluate it there");
    } else if (!Origins.isBlank(url)) {
      ticket.policy(Access.NAVIGATE).requirePage(url);
    }
    String id =
        client.contexts().has(context)
            ? ticket.browser().create(context, deadline)
            : ticket.browser().create(deadline);
    client.roster().created(id);
    if (!Origins.isBlank(url)) {
      ticket.attach(id, deadline).session().post("Page.navigate", "url", url);
    }
    return id;
  }

  private Object close(String id, Deadline deadline) {
    ticket.require(Ability.to(Access.META, "close"), id);
    String url = ticket.browser().tab(id).map(TabInfo::url).orElse("");
    if (!Origins.isBlank(url) && !ticket.policy(Access.READ).mayClose(url)) {
      ticket.policy(Access.READ).requirePage(url);
    }
    ticket.browser().close(id, deadline);
    return Map.of("success", true);
  }

  private static Object done(Runnable work) {
    work.run();
    return DONE;
  }
}
