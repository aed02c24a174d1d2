package dev.chromecdp.capture.net;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * The hops that share one of Chrome's request ids. What went over the wire is reported by another
 * process, before or after the rest, so the two are paired by their order alone.
 */
final class Chain {
  private static final int MOST_REPORTS = 64;

  private final List<Exchange> onWire = new ArrayList<>();
  private final List<Map<String, String>> sent = new ArrayList<>();
  private final List<Exchange.Response> received = new ArrayList<>();
  private int hops;

  @Nullable Exchange current;
  String frameId = "";
  String loaderId = "";
  boolean fromMemory;

  /** The id of the next hop. */
  String nextId(String requestId) {
    return hops == 0 ? requestId : requestId + "+" + hops;
  }

  /** {@code lastWasOnWire} is false after a redirect that a cache or a route made. */
  void add(Exchange hop, boolean lastWasOnWire) {
    if (!lastWasOnWire && current != null) {
      onWire.remove(current);
      current.wireHeaders = null;
      current.wireResponse = null;
    }
    hops++;
    current = hop;
    onWire.add(hop);
    pair();
  }

  void sent(JsonNode event) {
    if (sent.size() < MOST_REPORTS) {
      sent.add(Headers.of(event.path("headers")));
      pair();
    }
  }

  void received(JsonNode event) {
    if (received.size() < MOST_REPORTS) {
      received.add(
          new Exchange.Response(
              event.path("statusCode").asInt(0),
              "",
              Headers.of(event.path("headers")),
              "",
              false,
              0));
      pair();
    }
  }

  private void pair() {
    for (int i = 0; i < onWire.size(); i++) {
      if (i < sent.size() && !sent.get(i).isEmpty()) {
        onWire.get(i).wireHeaders = sent.get(i);
      }
      if (i < received.size()) {
        onWire.get(i).wireResponse = received.get(i);
      }
    }
  }
}
