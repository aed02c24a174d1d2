package dev.chromecdp.mcp.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Text;
import dev.chromecdp.mcp.keys.ApiKey;
import dev.chromecdp.mcp.protocol.RpcError;
import dev.chromecdp.mcp.protocol.RpcMessage;
import dev.chromecdp.mcp.protocol.Server;
import java.io.IOException;
import java.time.Duration;
import java.util.Base64;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** One POST to {@code /mcp}. A quick answer is plain JSON, and a slow one becomes a stream. */
final class Posting {
  /** Writing is the only way to learn that the client has gone, and it takes two writes. */
  private static final Duration BEAT = Duration.ofMillis(250);

  private static final Pattern ENCODED = Pattern.compile("=\\?base64\\?(.*)\\?=");

  private final Server server;
  private final Sessions sessions;
  private final Headers headers;
  private final Answer answer;

  /** What is to be sent. The last is the response, if one is due. */
  private record Out(Optional<Object> message, boolean last) {}

  Posting(Server server, Sessions sessions, Headers headers, Answer answer) {
    this.server = server;
    this.sessions = sessions;
    this.headers = headers;
    this.answer = answer;
  }

  void take(JsonNode json, ApiKey key) throws IOException {
    RpcMessage message = new RpcMessage(json);
    String version = headers.getFirst("MCP-Protocol-Version");
    if (message.isStateless() || RpcMessage.STATELESS.equals(version)) {
      requireHeaders(message, version);
      Sessions.Session passing = sessions.begin(key);
      try {
        relay(json, passing, true);
      } finally {
        sessions.end(passing); // So a client that hangs up cancels its call.
      }
    } else if (message.method().equals("initialize")) {
      message.check();
      Sessions.Session session = sessions.begin(key);
      answer.header("Mcp-Session-Id", session.id);
      relay(json, session, false);
    } else if (version != null && !RpcMessage.WITH_HANDSHAKE.contains(version)) {
      throw RpcMessage.unsupported(version);
    } else {
      if (!json.isArray() && !json.has("result") && !json.has("error")) {
        message.check();
      }
      relay(json, sessions.find(headers.getFirst("Mcp-Session-Id"), key), false);
    }
  }

  /** A proxy may act on the headers, so they must say what the body does. */
  private void requireHeaders(RpcMessage message, @Nullable String version) {
    if (!message.isRequest()) {
      message.check();
      return;
    }
    if (message.version().isEmpty()) {
      throw RpcMessage.lacksMeta();
    }
    requireSame("MCP-Protocol-Version", version, message.version());
    message.check();
    requireSame("Mcp-Method", headers.getFirst("Mcp-Method"), message.method());
    if (message.method().equals("tools/call")) {
      requireSame(
          "Mcp-Name",
          decoded(headers.getFirst("Mcp-Name")),
          message.params().path("name").asString(""));
    }
  }

  private void relay(JsonNode json, Sessions.Session session, boolean stateless)
      throws IOException {
    boolean streams =
        Objects.toString(headers.getFirst("Accept"), "").contains("text/event-stream");
    BlockingQueue<Out> queue = new LinkedBlockingQueue<>();
    var _ =
        server
            .receive(json, session.peer, early -> queue.add(new Out(Optional.of(early), false)))
            .thenAccept(response -> queue.add(new Out(response, true)));
    while (true) {
      Out next = Deadline.in(BEAT).poll(queue).orElse(null);
      if (next != null && next.last()) {
        finish(next.message().orElse(null), stateless);
        return;
      } else if (streams && next == null) {
        answer.keepAlive();
      } else if (streams && next != null) {
        answer.event(next.message().orElseThrow());
      }
    }
  }

  private void finish(@Nullable Object response, boolean stateless) throws IOException {
    if (!answer.hasBegun() && response == null) {
      answer.empty(202);
    } else if (response != null && answer.hasBegun()) {
      answer.event(response);
    } else if (response != null) {
      boolean noSuchMethod =
          response instanceof Map<?, ?> fields
              && fields.get("error") instanceof Map<?, ?> error
              && Objects.equals(error.get("code"), RpcError.NO_SUCH_METHOD);
      answer.json(stateless && noSuchMethod ? 404 : 200, response);
    }
  }

  private static @Nullable String decoded(@Nullable String value) {
    Matcher encoded = ENCODED.matcher(Objects.toString(value, "").strip());
    try {
      return encoded.matches()
          ? new String(Base64.getDecoder().decode(encoded.group(1)), UTF_8)
          : value;
    } catch (IllegalArgumentException _) {
      return null;
    }
  }

  private static void requireSame(String header, @Nullable String value, String body) {
    if (value == null || !value.strip().equals(body)) {
      throw new RpcError(
          RpcError.HEADER_MISMATCH,
          "the header %s must be %s, as in the body".formatted(header, Text.mention(body)));
    }
  }
}
