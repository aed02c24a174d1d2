package dev.chromecdp.relay.server;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import java.util.Optional;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** A command from a client. {@code sessionId} is "" if it is for the browser itself. */
record Request(long id, String method, ObjectNode parameters, String sessionId) {
  private static final Pattern METHOD = Pattern.compile("[A-Za-z]+\\.[A-Za-z0-9]+");
  private static final int SERVER_ERROR = -32000;

  /** Nothing if the text is no command. */
  static Optional<Request> parse(String text) {
    try {
      JsonNode message = Json.parse(text);
      String method = message.path("method").stringValue("");
      return message.path("id").isIntegralNumber() && METHOD.matcher(method).matches()
          ? Optional.of(
              new Request(
                  message.path("id").asLong(),
                  method,
                  message.path("params") instanceof ObjectNode given
                      ? given
                      : JsonNodeFactory.instance.objectNode(),
                  message.path("sessionId").stringValue("")))
          : Optional.empty();
    } catch (JacksonException _) {
      return Optional.empty();
    }
  }

  /** A parameter that is text, or "". */
  String text(String name) {
    return parameters.path(name).stringValue("");
  }

  String answer(Object result) {
    return reply("result", result);
  }

  /**
   * A script that is refused is said to have thrown. Playwright takes any other error of one for a
   * navigation, and would hide the reason.
   */
  String refusal(Failure failure) {
    String reason = "%s (%s)".formatted(failure.getMessage(), failure.hint());
    if (method.equals("Runtime.evaluate") || method.equals("Runtime.callFunctionOn")) {
      Object thrown =
          Json.object(
              "type",
              "object",
              "subtype",
              "error",
              "className",
              "Error",
              "description",
              "Error: " + reason);
      return answer(
          Json.object(
              "result",
              thrown,
              "exceptionDetails",
              Json.object(
                  "exceptionId",
                  0,
                  "text",
                  "Uncaught",
                  "lineNumber",
                  0,
                  "columnNumber",
                  0,
                  "exception",
                  thrown)));
    }
    return error(SERVER_ERROR, reason);
  }

  /** In Chrome's own words, which libraries look for. */
  String sessionGone() {
    return error(-32001, "Session with given id not found.");
  }

  Failure denied(String why, String hint) {
    return new Failure(
        ErrorCode.PERMISSION_DENIED, "the relay refuses %s, which %s".formatted(method, why), hint);
  }

  static String event(String sessionId, String name, Object parameters) {
    return Json.write(
        Json.object(
            "method",
            name,
            "params",
            parameters,
            "sessionId",
            sessionId.isEmpty() ? null : sessionId));
  }

  private String error(int code, String message) {
    return reply("error", Json.object("code", code, "message", message));
  }

  private String reply(String key, Object value) {
    return Json.write(
        Json.object("id", id, key, value, "sessionId", sessionId.isEmpty() ? null : sessionId));
  }
}
