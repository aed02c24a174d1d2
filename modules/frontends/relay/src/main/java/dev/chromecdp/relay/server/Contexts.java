package dev.chromecdp.relay.server;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.transport.Session;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import tools.jackson.databind.JsonNode;

/**
 * The signed-out contexts that a client has made. Nothing of the person's is in them, so the client
 * may wipe and configure them. They end when it leaves.
 */
final class Contexts {
  private static final int MOST = 64;

  private final Session browser;
  private final Set<String> own = ConcurrentHashMap.newKeySet();
  private volatile boolean closed;

  Contexts(Session browser) {
    this.browser = browser;
  }

  boolean has(String id) {
    return own.contains(id);
  }

  List<String> all() {
    return List.copyOf(own);
  }

  /**
   * Whether the request is one that Chrome confines to the context that it names, and that is ours.
   */
  boolean isOwn(Request request) {
    return has(request.text("browserContextId"))
        && switch (request.method()) {
          case "Target.disposeBrowserContext",
              "Storage.getCookies",
              "Storage.setCookies",
              "Storage.clearCookies",
              "Browser.grantPermissions",
              "Browser.setPermission",
              "Browser.resetPermissions",
              "Browser.cancelDownload" ->
              true;
          default -> false;
        };
  }

  JsonNode create(Request request, Deadline deadline) {
    if (own.size() >= MOST) {
      throw request.denied("would make more than %d contexts".formatted(MOST), "close one first");
    }
    request.parameters().retain("proxyServer", "proxyBypassList").put("disposeOnDetach", true);
    JsonNode reply = send(request, deadline);
    own.add(reply.path("browserContextId").asString());
    if (closed) {
      close();
    }
    return reply;
  }

  JsonNode send(Request request, Deadline deadline) {
    JsonNode reply =
        deadline.await(browser.sendObject(request.method(), request.parameters()), "the browser");
    if (request.method().equals("Target.disposeBrowserContext")) {
      own.remove(request.text("browserContextId"));
    }
    return reply;
  }

  void close() {
    closed = true;
    own.forEach(id -> browser.post("Target.disposeBrowserContext", "browserContextId", id));
    own.clear();
  }
}
