package dev.chromecdp.capture.net;

import dev.chromecdp.core.Json;
import dev.chromecdp.core.Text;
import dev.chromecdp.transport.Session;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import tools.jackson.databind.JsonNode;

/** Records a session's WebSockets, each as its handshake. It runs under the recorder's lock. */
final class Sockets {
  private static final int MOST_WAITING = 500;

  private final Recorder recorder;

  /** The address of each socket, until its handshake is sent or it fails without one. */
  private final SequencedMap<String, String> created = new LinkedHashMap<>();

  Sockets(Recorder recorder) {
    this.recorder = recorder;
  }

  void listen(Session session) {
    recorder.on(
        session,
        "webSocketCreated",
        event -> {
          created.put(Recorder.id(event), Text.cut(event.path("url").asString(), 8192));
          if (created.size() > MOST_WAITING) {
            created.pollFirstEntry();
          }
        });
    recorder.on(session, "webSocketWillSendHandshakeRequest", event -> start(session, event));
    recorder.onOpen(
        session,
        "webSocketHandshakeResponseReceived",
        (hop, event) -> {
          recorder.answer(hop, event, "response");
          hop.source = null;
          recorder.end(Recorder.id(event), event, null);
        });
    for (String ending : List.of("webSocketFrameError", "webSocketClosed")) {
      recorder.on(
          session,
          ending,
          event -> {
            start(session, event);
            String error = event.path("errorMessage").asString("");
            recorder.end(
                Recorder.id(event), event, error.isEmpty() ? "closed before it opened" : error);
          });
    }
  }

  private void start(Session session, JsonNode event) {
    String url = created.remove(Recorder.id(event));
    if (url != null) {
      JsonNode headers = event.path("request").path("headers");
      recorder.start(
          session,
          event,
          Json.tree(Json.object("url", url, "headers", headers.isObject() ? headers : null)),
          Kind.WEBSOCKET,
          headers.path("Origin").asString(headers.path("origin").asString("")));
    }
  }
}
