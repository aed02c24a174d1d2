package dev.chromecdp.relay.server;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.policy.Access;
import dev.chromecdp.relay.guard.Ability;
import dev.chromecdp.relay.guard.Origins;
import dev.chromecdp.relay.guard.Withholding;
import dev.chromecdp.targeting.Browser;
import dev.chromecdp.targeting.Tab;
import dev.chromecdp.transport.Session;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * The tabs that one client is told of. Chrome is never asked to attach to every tab: they are
 * attached one by one, as they come within the client's ticket.
 */
final class Roster {
  private static final Duration ROUND = Duration.ofMillis(200);
  private static final Duration FIRST_ANSWER = Duration.ofSeconds(3);
  private static final Duration LONGEST = Duration.ofSeconds(10);

  private final Client client;
  private final Ticket ticket;
  private final Browser browser;
  private final Popups popups;
  private final BlockingQueue<Boolean> news = new ArrayBlockingQueue<>(1);
  private final List<Runnable> listeners = new ArrayList<>();

  /** The sessions that asked to hear of tabs. */
  private final Set<String> discovering = ConcurrentHashMap.newKeySet();

  private final Set<String> announced = ConcurrentHashMap.newKeySet();

  /** A tab is handed over once, so that a client may let go of it. */
  private final Set<String> handed = new HashSet<>();

  private final Set<String> created = ConcurrentHashMap.newKeySet();
  private boolean attaching;
  private volatile boolean closed;

  Roster(Client client) {
    this.client = client;
    ticket = client.ticket();
    browser = ticket.browser();
    popups = new Popups(browser);
  }

  void begin() {
    Session session = ticket.session();
    listeners.add(session.on("Target.targetCreated", event -> opened(event.path("targetInfo"))));
    listeners.add(
        session.on("Target.targetInfoChanged", event -> changed(event.path("targetInfo"))));
    listeners.add(session.on("Target.targetDestroyed", _ -> news.offer(true)));
    Thread.startVirtualThread(this::keepUp);
  }

  Popups popups() {
    return popups;
  }

  synchronized void discover(String sessionId, boolean on) {
    discovering.remove(sessionId);
    if (on) {
      catchUp(Duration.ZERO);
      client.send(
          Request.event(
              sessionId, "Target.targetCreated", Map.of("targetInfo", BrowserCalls.ITSELF)));
      all()
          .forEach(
              info ->
                  client.send(
                      Request.event(
                          sessionId, "Target.targetCreated", Map.of("targetInfo", info))));
      discovering.add(sessionId);
    }
  }

  synchronized void attachAll(boolean on) {
    attaching = on;
    catchUp(FIRST_ANSWER);
  }

  /** A client expects to have been handed a tab by the time that it hears of its making. */
  synchronized void created(String id) {
    ticket.add(id);
    created.add(id);
    catchUp(Duration.ZERO);
  }

  List<JsonNode> all() {
    return ticket.tabs().stream().map(this::info).toList();
  }

  JsonNode info(String id) {
    ticket.require(Ability.NOTHING, id);
    return shown(
        Deadline.in(LONGEST)
            .await(ticket.session().send("Target.getTargetInfo", "targetId", id), "the browser")
            .path("targetInfo"));
  }

  /** Gives the client a session on the tab, tells its session {@code parent}, and gives the id. */
  String attach(String id, String parent, boolean unasked) {
    JsonNode info = info(id);
    Deadline deadline = Deadline.in(LONGEST);
    Tab tab = ticket.attach(id, deadline);
    JsonNode reply =
        deadline.await(
            ticket.session().send("Target.attachToTarget", "targetId", id, "flatten", true),
            "the browser");
    String sessionId = reply.path("sessionId").asString();
    Session session = ticket.session().child(reply);
    Manners manners =
        new Manners(
            client.contexts().has(info.path("browserContextId").asString()),
            created.contains(id),
            unasked);
    Channel channel =
        new Channel(client, tab, sessionId, session, info, new Origins(tab, id), manners);
    client.send(
        Request.event(
            parent,
            "Target.attachedToTarget",
            Json.object("sessionId", sessionId, "targetInfo", info, "waitingForDebugger", false)));
    session.onEnd(
        () ->
            client.send(
                Request.event(
                    parent,
                    "Target.detachedFromTarget",
                    Json.object("sessionId", sessionId, "targetId", id))));
    if (closed) {
      channel.detach();
    }
    return sessionId;
  }

  void close() {
    closed = true;
    listeners.forEach(Runnable::run);
  }

  private void keepUp() {
    while (!closed) {
      try {
        ticket.refresh();
        ticket.requireValid();
      } catch (Failure failure) {
        client.dismiss(failure.getMessage());
        return;
      }
      catchUp(Duration.ZERO);
      var _ = Deadline.in(ROUND).poll(news);
    }
  }

  private synchronized void catchUp(Duration patience) {
    List<String> tabs = ticket.tabs();
    client.channels().values().stream()
        .filter(channel -> !tabs.contains(channel.tab().id()))
        .forEach(Channel::detach);
    handed.retainAll(tabs);
    for (String id : List.copyOf(announced)) {
      if (!tabs.contains(id)) {
        announced.remove(id);
        tell("Target.targetDestroyed", Map.of("targetId", id));
      }
    }
    Deadline answer = Deadline.in(patience);
    for (String id : tabs) {
      try {
        if (announced.add(id) && !discovering.isEmpty()) {
          tell("Target.targetCreated", Map.of("targetInfo", info(id)));
        }
        if (attaching
            && !closed
            && !handed.contains(id)
            && (created.contains(id) || answers(id, answer))) {
          var _ = attach(id, "", true);
          handed.add(id);
        }
      } catch (Failure _) {
        // It has just gone, or is tried again in the next round.
      }
    }
  }

  /** A library waits for each tab that it is handed, so one that is held up comes later. */
  private boolean answers(String id, Deadline deadline) {
    Tab tab = ticket.attach(id, Deadline.in(LONGEST));
    return tab.heardBy(deadline.postponedBy(ROUND)) && tab.dialog().isEmpty();
  }

  private void opened(JsonNode target) {
    String opener = target.path("openerId").asString("");
    if (announced.contains(opener)) {
      ticket.add(target.path("targetId").asString());
      browser.attached(opener).ifPresent(popups::opened);
    }
    news.offer(true);
  }

  private void changed(JsonNode target) {
    String id = target.path("targetId").asString();
    if (!discovering.isEmpty() && announced.contains(id) && ticket.has(id)) {
      tell("Target.targetInfoChanged", Map.of("targetInfo", shown(target)));
    }
  }

  private void tell(String event, Object parameters) {
    discovering.forEach(sessionId -> client.send(Request.event(sessionId, event, parameters)));
  }

  /** Playwright lets go of a tab that has no context, and Puppeteer ignores one not attached. */
  private JsonNode shown(JsonNode target) {
    ObjectNode info = target.asObject().deepCopy().put("attached", true);
    info.put("browserContextId", target.path("browserContextId").asString("default"));
    if (!announced.contains(target.path("openerId").asString(""))) {
      info.remove(List.of("openerId", "openerFrameId"));
    }
    Withholding.mask(ticket.policy(Access.READ), info);
    return info;
  }
}
