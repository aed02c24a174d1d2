package dev.chromecdp.capture.console;

import dev.chromecdp.capture.Ring;
import dev.chromecdp.transport.Session;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import tools.jackson.databind.JsonNode;

/** Hears one session of a tab: its own, a cross-site frame's or a worker's. */
final class Listener {
  private final Session session;
  private final Ring<Message> ring;
  private final Messages messages;
  private final Repeats repeats;
  private final boolean worker;

  /** A realm is here from its creation to its end. Only the connection's reader comes here. */
  private final Map<Integer, Realm> realms = new HashMap<>();

  private final AtomicBoolean releasing = new AtomicBoolean();

  /** {@code own} tells the page's world from an extension's, or ours. */
  private record Realm(List<String> origin, boolean own) {}

  /** Each process numbers its exceptions from 1, and a tab goes from one process to another. */
  private record Thrown(Object process, int id) {}

  private Object process = new Object();
  private double heardUpTo;

  Listener(
      Session session, Ring<Message> ring, Messages messages, Repeats repeats, boolean worker) {
    this.session = session;
    this.ring = ring;
    this.messages = messages;
    this.repeats = repeats;
    this.worker = worker;
    heardUpTo = repeats.mark();
  }

  void begin() {
    session.on("Runtime.executionContextCreated", event -> created(event.path("context")));
    session.on("Runtime.executionContextDestroyed", event -> realms.remove(realmOf(event)));
    session.on(
        "Runtime.executionContextsCleared",
        _ -> {
          realms.clear();
          process = new Object();
        });
    session.on(
        "Page.frameStartedNavigating",
        event -> heardUpTo = repeats.navigating(event) ? repeats.mark() : heardUpTo);
    session.on("Runtime.consoleAPICalled", this::called);
    session.on("Runtime.exceptionThrown", this::thrown);
    session.on(
        "Runtime.exceptionRevoked",
        event -> {
          Thrown handled = key(event);
          ring.removeIf(message -> handled.equals(message.key()));
        });
    session.on("Log.entryAdded", event -> logged(event.path("entry")));
    if (worker) {
      session.post("Runtime.enable");
    }
    session.post("Log.enable");
  }

  private void created(JsonNode context) {
    realms.put(
        context.path("id").asInt(0),
        new Realm(
            List.of(context.path("origin").asString("")),
            context.path("auxData").path("isDefault").asBoolean(true)));
  }

  private void called(JsonNode event) {
    String type = event.path("type").asString("");
    // A page cannot clear the record of what it said.
    if (!type.equals("endGroup") && !type.equals("clear") && isNew(event)) {
      ring.add(messages.called(event, origins(event)));
    }
    release(event.path("args"));
  }

  private void thrown(JsonNode event) {
    JsonNode details = event.path("exceptionDetails");
    if (isNew(event)) {
      ring.add(messages.thrown(event, origins(details), key(details)));
    }
    release(details);
  }

  private void logged(JsonNode entry) {
    // A frame repeats what its workers say, and we hear those. A worker's own workers we do not.
    if ((worker || !entry.path("source").asString("").equals("worker")) && isNew(entry)) {
      ring.add(messages.logged(entry, origins(entry)));
    }
    release(entry.path("args"));
  }

  private boolean isNew(JsonNode event) {
    double timestamp = event.path("timestamp").asDouble(0);
    repeats.heard(timestamp);
    return timestamp > heardUpTo;
  }

  /** An event that names no realm may come from any document in the process. */
  private List<String> origins(JsonNode event) {
    Realm named = realms.get(realmOf(event));
    if (named != null) {
      return named.origin();
    }
    if (realmOf(event) > 0) {
      return List.of(""); // Its frame has gone, so nothing vouches for it.
    }
    List<String> all =
        realms.values().stream()
            .filter(Realm::own)
            .flatMap(realm -> realm.origin().stream())
            .distinct()
            .toList();
    return all.isEmpty() ? List.of(event.path("url").asString("")) : all;
  }

  /**
   * Chrome keeps each object that it reports alive for us. One release is under way at a time, and
   * covers every event that comes before its reply.
   */
  private void release(JsonNode values) {
    if (values.findValue("objectId") != null && releasing.compareAndSet(false, true)) {
      var _ =
          session
              .send("Runtime.releaseObjectGroup", "objectGroup", "console")
              .whenComplete((_, _) -> releasing.set(false));
    }
  }

  private Thrown key(JsonNode event) {
    return new Thrown(process, event.path("exceptionId").asInt(0));
  }

  private static int realmOf(JsonNode event) {
    return event.path("executionContextId").asInt(0);
  }
}
