package dev.chromecdp.plugin.network;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.chromecdp.core.Json;
import dev.chromecdp.transport.Session;
import java.util.Base64;
import java.util.Map;
import java.util.TreeMap;
import tools.jackson.databind.JsonNode;

/** What a route does with a request that Chrome holds for us. */
sealed interface Treatment {
  void apply(Session session, JsonNode paused);

  record Block() implements Treatment {
    @Override
    public void apply(Session session, JsonNode paused) {
      session.post(
          "Fetch.failRequest",
          "requestId",
          paused.path("requestId"),
          "errorReason",
          "BlockedByClient");
    }
  }

  record Answer(int status, Map<String, String> headers, String body) implements Treatment {
    @Override
    public void apply(Session session, JsonNode paused) {
      Map<String, String> asked = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
      paused
          .path("request")
          .path("headers")
          .forEachEntry((name, value) -> asked.put(name, value.asString("")));
      Map<String, String> given = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
      given.put("Content-Type", guessedType());
      given.put("Cache-Control", "no-cache");
      // Without these, a page could not read an answer that stands in for another origin.
      Map.of(
              "Origin", "Access-Control-Allow-Origin",
              "Access-Control-Request-Method", "Access-Control-Allow-Methods",
              "Access-Control-Request-Headers", "Access-Control-Allow-Headers")
          .forEach((question, reply) -> given.compute(reply, (_, _) -> asked.get(question)));
      if (asked.containsKey("Origin")) {
        given.put("Access-Control-Allow-Credentials", "true");
        given.put("Access-Control-Expose-Headers", String.join(",", headers.keySet()));
      }
      given.putAll(headers);
      boolean preflight = asked.containsKey("Access-Control-Request-Method");
      session.post(
          "Fetch.fulfillRequest",
          "requestId",
          paused.path("requestId"),
          "responseCode",
          preflight ? 204 : status,
          // Chrome refuses a status that it has no phrase for, unless one is given.
          "responsePhrase",
          "Routed",
          "responseHeaders",
          given.entrySet().stream()
              .map(header -> Json.object("name", header.getKey(), "value", header.getValue()))
              .toList(),
          "body",
          preflight ? "" : Base64.getEncoder().encodeToString(body.getBytes(UTF_8)));
    }

    private String guessedType() {
      String start = body.stripLeading();
      return (start.startsWith("{") || start.startsWith("[")
              ? "application/json"
              : start.startsWith("<") ? "text/html" : "text/plain")
          + "; charset=utf-8";
    }
  }
}
