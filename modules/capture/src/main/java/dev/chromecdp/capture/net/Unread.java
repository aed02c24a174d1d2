package dev.chromecdp.capture.net;

import dev.chromecdp.capture.Ring;
import dev.chromecdp.core.Text;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/**
 * Ends the fetches of which Chrome reports no end. It leaves a {@code no-store} body in the pipe
 * until the page reads it, and many pages look only at the status. Such a body is reported as one
 * piece, once all of it has come.
 */
final class Unread {
  private static final Executor LATER =
      CompletableFuture.delayedExecutor(500, TimeUnit.MILLISECONDS);
  private static final Pattern JSON = Pattern.compile("(?i)[/+]json *(;|$)");

  private final Ring<Exchange> ring;
  private final Object lock;

  /** {@code lock} is held by whoever ends an exchange. */
  Unread(Ring<Exchange> ring, Object lock) {
    this.ring = ring;
    this.lock = lock;
  }

  void received(Exchange hop, JsonNode piece) {
    hop.end = null;
    hop.unread = false;
    if (piece.path("dataLength").asLong(0) > 0) {
      hop.fed = true;
    }
    Exchange.Response response = hop.response;
    if (hop.pieces++ == 0
        && hop.request.kind() == Kind.FETCH
        && response != null
        && Text.lower(response.headers().getOrDefault("cache-control", "")).contains("no-store")
        && isWhole(piece, response.headers())) {
      long bytes = piece.path("encodedDataLength").asLong(0);
      Exchange.End end = new Exchange.End(hop.millisTo(piece), bytes, null);
      LATER.execute(() -> settle(hop, end));
    }
  }

  /** With no length it could be the start of a stream that is being read, but JSON seldom is. */
  private static boolean isWhole(JsonNode piece, Map<String, String> headers) {
    String length = headers.get("content-length");
    String measure = headers.containsKey("content-encoding") ? "encodedDataLength" : "dataLength";
    return length == null
        ? JSON.matcher(headers.getOrDefault("content-type", "")).find()
        : length.equals(piece.path(measure).asString(""));
  }

  private void settle(Exchange hop, Exchange.End end) {
    synchronized (lock) {
      if (hop.pieces == 1 && !hop.isComplete()) {
        hop.unread = true;
        hop.end = end;
        ring.announce(hop);
      }
    }
  }
}
