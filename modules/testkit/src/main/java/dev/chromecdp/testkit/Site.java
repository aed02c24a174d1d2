package dev.chromecdp.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;

/** A web site on loopback, under two names that Chrome takes for different sites. */
public final class Site implements AutoCloseable {
  private final HttpServer server;
  private final Map<String, HttpHandler> routes = new ConcurrentHashMap<>();
  private final List<Request> requests = new CopyOnWriteArrayList<>();

  /** {@code target} is the path with its query. */
  public record Request(String method, String target, String body) {}

  public Site() {
    try {
      server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    server.setExecutor(Executors.newVirtualThreadPerTaskExecutor());
    server.createContext(
        "/",
        exchange -> {
          requests.add(
              new Request(
                  exchange.getRequestMethod(),
                  exchange.getRequestURI().toString(),
                  new String(exchange.getRequestBody().readAllBytes(), UTF_8)));
          routes
              .getOrDefault(
                  exchange.getRequestURI().getPath(),
                  missing -> answer(missing, 404, "text/plain", "not found"))
              .handle(exchange);
        });
    server.start();
  }

  public String origin() {
    return "http://127.0.0.1:" + server.getAddress().getPort();
  }

  /** The same server as another site, whose frames get a process of their own. */
  public String other() {
    return "http://localhost:" + server.getAddress().getPort();
  }

  /**
   * Serves a page, in which {@code $OTHER} and {@code $ORIGIN} stand for the two names. Gives its
   * URL.
   */
  public String serve(String path, String html) {
    return serve(
        path,
        exchange ->
            answer(
                exchange,
                200,
                "text/html; charset=utf-8",
                "<!doctype html>" + html.replace("$OTHER", other()).replace("$ORIGIN", origin())));
  }

  /** A handler that returns without answering leaves the browser waiting. */
  public String serve(String path, HttpHandler handler) {
    routes.put(path, handler);
    return origin() + path;
  }

  public List<Request> requests() {
    return List.copyOf(requests);
  }

  public static void answer(HttpExchange exchange, int status, String type, String body)
      throws IOException {
    try (exchange) {
      byte[] bytes = body.getBytes(UTF_8);
      exchange.getResponseHeaders().set("Content-Type", type);
      exchange.sendResponseHeaders(status, bytes.length == 0 ? -1 : bytes.length);
      exchange.getResponseBody().write(bytes);
    }
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
