package dev.chromecdp.mcp.http;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.chromecdp.core.Bounds;
import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.mcp.keys.ApiKey;
import dev.chromecdp.mcp.keys.Keys;
import dev.chromecdp.mcp.protocol.Calls;
import dev.chromecdp.mcp.protocol.RpcError;
import dev.chromecdp.mcp.protocol.RpcMessage;
import dev.chromecdp.mcp.protocol.Server;
import dev.chromecdp.verbs.Context;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;

/** The HTTP server and its routes. */
public final class Listener implements AutoCloseable {
  /** How soon a revoked key loses the calls that it has under way. */
  private static final Duration ROUND = Duration.ofMillis(250);

  private static final Duration KEEP_ALIVE = Duration.ofSeconds(30);

  private final long began = System.nanoTime();
  private final CompletableFuture<Boolean> closed = new CompletableFuture<>();
  private final CompletableFuture<Boolean> idle = new CompletableFuture<>();
  private final Server server;
  private final Calls calls;
  private final Keys keys;
  private final HttpFlags flags;
  private final Sessions sessions;
  private final Gate gate;
  private final HttpServer http;

  static {
    // The JDK's server takes its limits from properties. A request has 30 s to arrive.
    System.setProperty("sun.net.httpserver.nodelay", "true");
    System.setProperty("sun.net.httpserver.maxReqTime", "30");
    System.setProperty("sun.net.httpserver.drainAmount", String.valueOf(4 * RpcMessage.LONGEST));
    System.setProperty("jdk.httpserver.maxConnections", "1024");
  }

  /** Starts listening, and says where. */
  public Listener(Server server, Calls calls, Bounds bounds, HttpFlags flags, Context context) {
    this.server = server;
    this.calls = calls;
    this.flags = flags;
    keys = new Keys(context.environment());
    if (keys.active().isEmpty()) {
      context.note(
          "no key is active, so /mcp lets nobody in; make one with chrome-cdp admin keys create");
    }
    sessions = new Sessions(bounds);
    InetSocketAddress address = flags.address();
    try {
      http = HttpServer.create(address, 256, "/", this::handle);
    } catch (IOException e) {
      throw new Failure(
          ErrorCode.GENERIC,
          "cannot listen on %s:%d: %s"
              .formatted(address.getHostString(), address.getPort(), e.getMessage()),
          "choose another --http-port or --http-host");
    }
    boolean local = address.getAddress().isLoopbackAddress();
    gate = new Gate(keys, flags, local);
    http.setExecutor(Executors.newVirtualThreadPerTaskExecutor());
    http.start();
    Thread.ofPlatform().daemon().name("sweeper").start(this::keepHouse);
    String host = address.getHostString();
    context.note(
        "serving MCP at http://%s:%d/mcp%s"
            .formatted(
                host.contains(":") ? "[" + host + "]" : host,
                http.getAddress().getPort(),
                local ? "" : ", to other machines and unencrypted: put TLS in front of it"));
  }

  /** Returns once there has been no session for as long as {@code --idle-timeout} says. */
  public void awaitIdle() {
    var _ = Deadline.in(Duration.ofDays(36_500)).poll(idle);
  }

  @Override
  public void close() {
    closed.complete(true);
    http.stop(0);
  }

  private void keepHouse() {
    while (Deadline.in(ROUND).poll(closed).isEmpty()) {
      sessions.sweep(this::livingKeys);
      if (flags.tooIdle(sessions.idle())) {
        idle.complete(true);
      }
    }
  }

  /** If the store cannot be read, no key is. */
  private Set<String> livingKeys() {
    try {
      return keys.active().stream().map(ApiKey::id).collect(Collectors.toSet());
    } catch (Failure _) {
      return Set.of();
    }
  }

  private void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      Answer answer = new Answer(exchange);
      try {
        gate.requireDirect(exchange.getRequestHeaders());
        route(exchange, answer);
      } catch (Refusal refusal) {
        refusal.send(answer);
      } catch (Failure failure) {
        System.err.println("chrome-cdp: " + failure.forPeople());
        new Refusal(500, "the server cannot check keys; see its log").send(answer);
      }
    }
  }

  private void route(HttpExchange exchange, Answer answer) throws IOException {
    Headers headers = exchange.getRequestHeaders();
    String path = String.valueOf(exchange.getRequestURI().getPath());
    String session = headers.getFirst("Mcp-Session-Id");
    long uptime = TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - began);
    switch (exchange.getRequestMethod() + " " + path) {
      case "GET /health" -> answer.json(200, Json.object("status", "ok", "uptime", uptime));
      case "GET /metrics" ->
          answer.text(200, Metrics.TYPE, Metrics.of(uptime, sessions.count(), calls));
      case "POST /mcp" -> post(exchange, gate.requireKey(headers, answer), answer);
      case "GET /mcp", "GET /mcp/sse", "DELETE /mcp" -> {
        ApiKey key = gate.requireKey(headers, answer);
        if (session == null) {
          throw notAllowed(answer, "POST");
        } else if (exchange.getRequestMethod().equals("GET")) {
          listen(sessions.find(session, key), answer);
        } else {
          sessions.end(sessions.find(session, key));
          answer.empty(200);
        }
      }
      default ->
          throw path.equals("/mcp")
              ? notAllowed(answer, "POST, GET, DELETE")
              : new Refusal(404, "Not Found: MCP is at /mcp");
    }
  }

  private void post(HttpExchange exchange, ApiKey key, Answer answer) throws IOException {
    byte[] body = exchange.getRequestBody().readNBytes(RpcMessage.LONGEST + 1);
    JsonNode json = Json.tree(Map.of());
    if (body.length > RpcMessage.LONGEST) {
      throw new Refusal(413, RpcMessage.tooLong().answering(json));
    }
    try {
      json = RpcMessage.parse(body);
      if (json.isArray() && json.size() > 1) {
        gate.charge(key, json.size() - 1, answer);
      }
      new Posting(server, sessions, exchange.getRequestHeaders(), answer).take(json, key);
    } catch (RpcError error) {
      throw new Refusal(400, error.answering(json));
    }
  }

  /** The server has nothing to say unasked, so the stream only shows that the client is there. */
  private static void listen(Sessions.Session session, Answer answer) throws IOException {
    do {
      answer.keepAlive();
      session.touch();
    } while (Deadline.in(KEEP_ALIVE).poll(session.ended).isEmpty());
  }

  private static Refusal notAllowed(Answer answer, String allowed) {
    answer.header("Allow", allowed);
    return new Refusal(405, "Method Not Allowed");
  }
}
