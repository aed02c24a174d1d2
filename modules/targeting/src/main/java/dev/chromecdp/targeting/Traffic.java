package dev.chromecdp.targeting;

import dev.chromecdp.core.Text;
import dev.chromecdp.transport.Session;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import tools.jackson.databind.JsonNode;

/** Which of a tab's requests are under way, and when the last began or ended. */
public final class Traffic {
  private static final Set<String> SHAPING = Set.of("Script", "Stylesheet", "XHR", "Fetch");

  private record Request(
      Session session, String frameId, String loaderId, boolean topDocument, boolean shaping) {}

  private final Tab tab;

  /** A request leaves when it ends, or when its document does: Chrome may then never report it. */
  private final Map<String, Request> open = new ConcurrentHashMap<>();

  private final AtomicLong arrivals = new AtomicLong();
  private volatile long lastChange = System.nanoTime();
  private volatile String latest = "";

  Traffic(Tab tab) {
    this.tab = tab;
    tab.frames().eachSession(this::listen);
  }

  public int open() {
    return open.size();
  }

  /** Whether something is still to come that may change the page's text, unlike a picture. */
  public boolean awaitsContent() {
    return open.values().stream().anyMatch(Request::shaping);
  }

  /** How many such things have come so far. */
  public long arrivals() {
    return arrivals.get();
  }

  /** The address of the request that began last, or "". */
  public String latest() {
    return latest;
  }

  /** The time since a request last began or ended. */
  public Duration silence() {
    return Duration.ofNanos(System.nanoTime() - lastChange);
  }

  private void listen(Session session) {
    session.on(
        "Network.requestWillBeSent",
        event -> {
          String frameId = event.path("frameId").asString("");
          boolean topDocument =
              event.path("type").asString("").equals("Document") && frameId.equals(tab.id());
          String loaderId = event.path("loaderId").asString("");
          // A worker's script has no loader, and only the worker's session hears of its end.
          if (!loaderId.isEmpty()) {
            open.put(
                id(event),
                new Request(
                    session,
                    frameId,
                    loaderId,
                    topDocument,
                    topDocument || SHAPING.contains(event.path("type").asString(""))));
          }
          latest = Text.cut(event.path("request").path("url").asString(), 2000);
          lastChange = System.nanoTime();
        });
    session.on(
        "Network.responseReceived",
        event -> {
          if (isTopDocument(event)) {
            tab.publish(new TabEvent.Answered(event.path("response").path("status").asInt()));
          }
        });
    session.on("Network.loadingFinished", this::ended);
    session.on(
        "Network.loadingFailed",
        event -> {
          if (isTopDocument(event)) {
            tab.publish(new TabEvent.Unreachable(event.path("errorText").asString()));
          }
          ended(event);
        });
    session.on(
        "Page.frameNavigated",
        event -> {
          JsonNode frame = event.path("frame");
          open.values()
              .removeIf(
                  request ->
                      (!frame.has("parentId")
                              || request.frameId().equals(frame.path("id").asString()))
                          && !request.loaderId().equals(frame.path("loaderId").asString()));
        });
    session.onEnd(() -> open.values().removeIf(request -> request.session().equals(session)));
    session.post("Network.enable");
  }

  private boolean isTopDocument(JsonNode event) {
    Request request = open.get(id(event));
    return request != null && request.topDocument();
  }

  private void ended(JsonNode event) {
    Request request = open.get(id(event));
    if (request != null && request.shaping()) {
      arrivals.incrementAndGet();
    }
    open.remove(id(event));
    lastChange = System.nanoTime();
  }

  private static String id(JsonNode event) {
    return event.path("requestId").asString();
  }
}
