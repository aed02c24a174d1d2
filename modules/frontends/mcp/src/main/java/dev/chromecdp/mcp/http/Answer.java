package dev.chromecdp.mcp.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import dev.chromecdp.core.Json;
import java.io.IOException;

/** The response to one HTTP request: a whole body, or a stream of events. */
final class Answer {
  private final HttpExchange exchange;

  Answer(HttpExchange exchange) {
    this.exchange = exchange;
    header("Cache-Control", "no-store");
  }

  void header(String name, String value) {
    exchange.getResponseHeaders().set(name, value);
  }

  void empty(int status) throws IOException {
    exchange.sendResponseHeaders(status, -1);
  }

  void json(int status, Object body) throws IOException {
    text(status, "application/json", Json.write(body));
  }

  void text(int status, String type, String body) throws IOException {
    byte[] bytes = body.getBytes(UTF_8);
    header("Content-Type", type);
    exchange.sendResponseHeaders(status, bytes.length);
    exchange.getResponseBody().write(bytes);
  }

  boolean hasBegun() {
    return exchange.getResponseCode() != -1;
  }

  void event(Object message) throws IOException {
    stream("event: message\ndata: " + Json.write(message) + "\n\n");
  }

  /** A comment, which fails once the client has gone. */
  void keepAlive() throws IOException {
    stream(":\n\n");
  }

  private void stream(String text) throws IOException {
    if (!hasBegun()) {
      header("Content-Type", "text/event-stream");
      header("X-Accel-Buffering", "no");
      exchange.sendResponseHeaders(200, 0);
    }
    exchange.getResponseBody().write(text.getBytes(UTF_8));
    exchange.getResponseBody().flush();
  }
}
