package dev.chromecdp.capture.net;

import dev.chromecdp.capture.Ring;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Text;
import dev.chromecdp.targeting.Realm;
import dev.chromecdp.targeting.Tab;
import dev.chromecdp.transport.Session;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SequencedMap;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * Turns the events of a tab's sessions into exchanges. Only the connection's reader runs it. A
 * request may begin in one session and end in another, as a frame's or a worker's own does.
 */
final class Recorder {
  private static final int LONGEST_URL = 8192;
  private static final int LONGEST_DATA_URL = 200;
  private static final int MOST_RECENT = 100;
  private static final int MOST_OPEN = 2000;
  private static final String ABORTED = "net::ERR_ABORTED";

  private final Tab tab;
  private final Ring<Exchange> ring;
  private final Unread unread;
  private final int mostOpen;
  private final int mostBody;

  /** A chain leaves when it ends or its document does, or as the oldest of too many. */
  private final SequencedMap<String, Chain> open = new LinkedHashMap<>();

  /** Those that have just ended, for which a report from the wire may yet come. */
  private final SequencedMap<String, Chain> recent = new LinkedHashMap<>();

  private final Set<Session> shared = ConcurrentHashMap.newKeySet();

  Recorder(Tab tab, Ring<Exchange> ring, int capacity, int mostBody) {
    this.tab = tab;
    this.ring = ring;
    this.mostBody = mostBody;
    unread = new Unread(ring, this);
    mostOpen = Math.max(capacity, MOST_OPEN);
  }

  void listen(Session session) {
    on(session, "requestWillBeSent", event -> begin(session, event));
    on(session, "requestWillBeSentExtraInfo", event -> chain(event).sent(event));
    on(session, "responseReceivedExtraInfo", event -> chain(event).received(event));
    on(session, "requestServedFromCache", event -> chain(event).fromMemory = true);
    onOpen(session, "responseReceived", (hop, event) -> answer(hop, event, "response"));
    onOpen(session, "dataReceived", unread::received);
    onOpen(session, "loadingFinished", (_, event) -> end(id(event), event, null));
    onOpen(session, "loadingFailed", (hop, event) -> end(id(event), event, error(hop, event)));
    new Sockets(this).listen(session);
    session.on("Page.frameNavigated", event -> navigated(event.path("frame")));
    session.on(
        "Page.frameDetached",
        event -> {
          if (event.path("reason").asString("").equals("remove")) {
            abandon(chain -> chain.frameId.equals(event.path("frameId").asString()));
          }
        });
    // A frame's document outlives the session if it is on its way to another process.
    session.onEnd(
        () ->
            abandon(
                chain ->
                    chain.current != null
                        && chain.current.request.kind() != Kind.DOCUMENT
                        && chain.current.isHeldBy(session)));
  }

  /** For a worker that serves other tabs too, and outlives this one's documents. */
  synchronized void listenToShared(Session worker) {
    shared.add(worker);
    listen(worker);
    worker.on(
        "Inspector.targetCrashed",
        _ -> abandon(chain -> chain.current != null && chain.current.isHeldBy(worker)));
    worker.onEnd(() -> shared.remove(worker));
  }

  void on(Session session, String event, Consumer<JsonNode> listener) {
    session.on(
        "Network." + event,
        parameters -> {
          synchronized (this) {
            listener.accept(parameters);
          }
        });
  }

  /** Listens for an event about a request that is under way. */
  void onOpen(Session session, String name, BiConsumer<Exchange, JsonNode> listener) {
    on(
        session,
        name,
        event -> {
          Chain chain = open.get(id(event));
          if (chain != null && chain.current != null) {
            chain.current.source = new Exchange.Source(session, id(event));
            listener.accept(chain.current, event);
          }
        });
  }

  void start(Session session, JsonNode event, JsonNode request, Kind kind, String document) {
    recent.remove(id(event));
    Chain chain = chain(event);
    String url = request.path("url").asString() + request.path("urlFragment").asString("");
    Exchange hop =
        new Exchange(
            new Exchange.Request(
                chain.nextId(id(event)),
                Text.cut(request.path("method").asString("GET"), 100),
                Text.cut(url, url.startsWith("data:") ? LONGEST_DATA_URL : LONGEST_URL),
                kind,
                shared.contains(session),
                Text.cut(document, LONGEST_URL),
                Instant.now(),
                Headers.of(request.path("headers")),
                Payload.sent(request, mostBody)),
            event.path("timestamp").asDouble(0));
    hop.source = new Exchange.Source(session, id(event));
    chain.frameId = event.path("frameId").asString("");
    chain.loaderId = event.path("loaderId").asString("");
    chain.add(hop, event.path("redirectHasExtraInfo").asBoolean(false));
    var _ = ring.keep(hop);
  }

  void answer(Exchange hop, JsonNode event, String field) {
    JsonNode response = event.path(field);
    hop.response =
        new Exchange.Response(
            response.path("status").asInt(0),
            Text.cut(response.path("statusText").asString(""), 200),
            Headers.of(response.path("headers")),
            response.path("protocol").asString(""),
            chain(event).fromMemory
                || response.path("fromDiskCache").asBoolean(false)
                || response.path("fromPrefetchCache").asBoolean(false),
            hop.millisTo(event));
  }

  void end(String id, JsonNode event, @Nullable String error) {
    Chain chain = open.remove(id);
    if (chain != null && chain.current != null) {
      complete(chain.current, event, event.path("encodedDataLength").asLong(0), error);
      recent.put(id, chain);
      if (recent.size() > MOST_RECENT) {
        recent.pollFirstEntry();
      }
    }
  }

  static String id(JsonNode event) {
    return event.path("requestId").asString();
  }

  private void begin(Session session, JsonNode event) {
    Exchange last = chain(event).current;
    if (last != null && event.has("redirectResponse")) {
      answer(last, event, "redirectResponse");
      last.source = null; // Chrome would give the next hop's body for it.
      complete(
          last, event, event.path("redirectResponse").path("encodedDataLength").asLong(0), null);
    } else if (last != null && !last.isComplete()) {
      return; // A second session reports the same request.
    }
    String document = event.path("documentURL").asString("");
    if (document.isEmpty() || document.startsWith("about:")) {
      document =
          tab.frames()
              .present(event.path("frameId").asString(tab.id()), Realm.MAIN)
              .map(Realm::origin)
              .orElse("");
    }
    start(
        session, event, event.path("request"), Kind.of(event.path("type").asString("")), document);
  }

  private void complete(Exchange hop, JsonNode event, long bytes, @Nullable String error) {
    double millis =
        event.has("timestamp")
            ? hop.millisTo(event)
            : Duration.between(hop.request.startedAt(), Instant.now()).toMillis();
    hop.unread = false;
    // Chrome aborts a body that the page never asked for, once the page forgets it.
    if (!hop.isComplete()) {
      hop.end = new Exchange.End(millis, bytes, error);
      ring.announce(hop);
    }
  }

  /** Chrome says that it aborted a response that had no body to read. That is no failure. */
  private static @Nullable String error(Exchange hop, JsonNode event) {
    String text = event.path("errorText").asString("").replace(".Inspector", "");
    if (text.equals(ABORTED) && (hop.bodiless() || hop.seemsEmpty())) {
      return null;
    }
    String reason =
        event.path("corsErrorStatus").has("corsError")
            ? "CORS: " + event.path("corsErrorStatus").path("corsError").asString()
            : text.isEmpty() ? "blocked: " + event.path("blockedReason").asString("other") : "";
    return reason.isEmpty() ? text : text.isEmpty() ? reason : text + " (" + reason + ")";
  }

  private synchronized void navigated(JsonNode frame) {
    abandon(
        chain ->
            (!frame.has("parentId") || chain.frameId.equals(frame.path("id").asString()))
                && !(chain.current != null && chain.current.request.shared())
                && !chain.loaderId.equals(frame.path("loaderId").asString()));
  }

  /** Ends requests of which Chrome will say no more. */
  private synchronized void abandon(Predicate<Chain> gone) {
    for (Map.Entry<String, Chain> entry : new LinkedHashMap<>(open).entrySet()) {
      Exchange hop = entry.getValue().current;
      if (hop != null && gone.test(entry.getValue())) {
        end(entry.getKey(), Json.parse("{}"), hop.status() == null ? "its page went away" : null);
      }
    }
  }

  private Chain chain(JsonNode event) {
    Chain chain = recent.get(id(event));
    if (chain == null) {
      chain = open.computeIfAbsent(id(event), _ -> new Chain());
      if (open.size() > mostOpen) {
        open.pollFirstEntry();
      }
    }
    return chain;
  }
}
