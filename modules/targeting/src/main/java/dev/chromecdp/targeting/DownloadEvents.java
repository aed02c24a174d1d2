package dev.chromecdp.targeting;

import dev.chromecdp.core.Json;
import dev.chromecdp.transport.Session;
import java.util.concurrent.CompletableFuture;
import tools.jackson.databind.JsonNode;

/** Has a browser tell of its downloads, and leaves them where they go. */
public final class DownloadEvents {
  private DownloadEvents() {}

  /**
   * The events are turned on only together with a behaviour, which would undo what another program
   * has set. Set for a context of our own, it touches nothing, and the events cover every context.
   */
  public static CompletableFuture<JsonNode> enable(Session browser) {
    return browser
        .send("Target.createBrowserContext", "disposeOnDetach", true)
        .exceptionally(_ -> Json.parse("{}"))
        .thenCompose(
            reply -> {
              JsonNode context = reply.get("browserContextId");
              CompletableFuture<JsonNode> enabled =
                  browser.send(
                      "Browser.setDownloadBehavior",
                      "behavior",
                      "default",
                      "eventsEnabled",
                      true,
                      "browserContextId",
                      context);
              if (context != null) {
                browser.post("Target.disposeBrowserContext", "browserContextId", context);
              }
              return enabled;
            });
  }
}
