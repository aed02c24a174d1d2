package dev.chromecdp.mcp.http;

import java.io.IOException;
import java.util.Map;

/** A request that is turned away with this status and this JSON. */
final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final int status;
  private final transient Object body;

  Refusal(int status, String reason) {
    this(status, Map.of("error", reason));
  }

  Refusal(int status, Map<String, ?> body) {
    super(null, null, false, false);
    this.status = status;
    this.body = body;
  }

  void send(Answer answer) throws IOException {
    answer.json(status, body);
  }
}
