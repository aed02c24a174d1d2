package dev.chromecdp.transport.extension;

import dev.chromecdp.core.Json;
import dev.chromecdp.core.Text;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/**
 * {@code Page.navigate}, which Chrome takes as the extension's own doing. It will not go
 * everywhere, and {@code about:blank} would have the extension's origin, where a script could read
 * the secret. So that is reached by way of a page that has no origin.
 */
final class Navigations {
  private static final String BLANK = "about:blank";
  private static final Pattern OPEN =
      Pattern.compile("(?is)(https?|file|javascript|blob:https?):.*");
  private static final Pattern WHOLE = Pattern.compile("(?is)\\s*[a-z][a-z0-9+.-]*:.*");

  private final Peer.About extension;

  /** By tab, while it is on its way to the blank page. */
  private final Map<String, CompletableFuture<JsonNode>> blanking = new HashMap<>();

  Navigations(Peer.About extension) {
    this.extension = extension;
  }

  CompletableFuture<JsonNode> go(Attachment tab, JsonNode parameters) {
    String url = parameters.path("url").asString("");
    if (url.equals(BLANK)
        && parameters.path("frameId").asString(tab.target()).equals(tab.target())) {
      CompletableFuture<JsonNode> arrived = new CompletableFuture<>();
      blanking.put(tab.target(), arrived);
      return tab.call("Page.navigate", Map.of("url", extension.blankPage()))
          .thenCompose(
              reply -> reply.has("errorText") ? CompletableFuture.completedFuture(reply) : arrived);
    } else if (Text.lower(url).startsWith("data:")) {
      throw Refusal.impossible("take a tab to a data: address");
    } else if (!OPEN.matcher(url).matches()) {
      throw WHOLE.matcher(url).matches()
          ? Refusal.closedPage()
          : new Refusal("Cannot navigate to invalid URL", null);
    }
    return tab.call("Page.navigate", parameters);
  }

  /** Whether a tab's new top frame is only a step on the way, of which nobody need hear. */
  boolean isDetour(JsonNode frame) {
    return frame.path("url").asString().equals(extension.blankPage());
  }

  /** Takes a tab's new top frame, and gives its address. */
  String committed(String tab, JsonNode frame) {
    CompletableFuture<JsonNode> arrived = blanking.remove(tab);
    if (arrived != null) {
      arrived.complete(Json.tree(Map.of("frameId", tab, "loaderId", frame.path("loaderId"))));
    }
    return frame
        .path("unreachableUrl")
        .asString(frame.path("url").asString() + frame.path("urlFragment").asString(""));
  }
}
