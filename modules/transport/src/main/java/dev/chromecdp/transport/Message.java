package dev.chromecdp.transport;

import dev.chromecdp.core.Json;
import tools.jackson.databind.JsonNode;

/**
 * A reply or an event as text, for passing on without parsing it. Its members are in Chrome's
 * order: first {@code id} or {@code method}, and last {@code sessionId}.
 */
public record Message(String text) {
  private static final String REPLY = "{\"id\":";
  private static final String EVENT = "{\"method\":\"";
  private static final String SESSION = ",\"sessionId\":\"";

  /** Puts the members in order. */
  public static Message of(JsonNode message) {
    return new Message(
        Json.write(
            Json.object(
                "id",
                message.get("id"),
                "method",
                message.get("method"),
                "params",
                message.get("params"),
                "result",
                message.get("result"),
                "error",
                message.get("error"),
                "sessionId",
                message.get("sessionId"))));
  }

  /** The name of the event, or "" for a reply. */
  public String event() {
    return text.startsWith(EVENT)
        ? text.substring(EVENT.length(), text.indexOf('"', EVENT.length()))
        : "";
  }

  /** The same reply under another number. */
  public String numbered(long id) {
    return REPLY + id + text.substring(text.indexOf(','));
  }

  public JsonNode parse() {
    return Json.parse(text);
  }

  /** The reply's number, or -1. */
  long id() {
    int end = text.startsWith(REPLY) ? text.indexOf(',') : -1;
    return end < 0 ? -1 : Long.parseLong(text.substring(REPLY.length(), end).strip());
  }

  /** The id of its session, or "" if that is not where Chrome puts it. */
  String sessionId() {
    int end = text.length() - 2;
    int start = text.endsWith("\"}") ? text.lastIndexOf('"', end - 1) + 1 : 0;
    return text.startsWith(SESSION, start - SESSION.length()) ? text.substring(start, end) : "";
  }
}
