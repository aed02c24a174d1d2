package dev.chromecdp.transport.extension;

import dev.chromecdp.core.Json;
import dev.chromecdp.core.Resources;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import tools.jackson.databind.JsonNode;

/** The {@code DOMStorage} domain, which extensions lack, as script in a world of its own. */
final class WebStorage {
  static final String DOMAIN = "DOMStorage.";

  private static final String FUNCTION =
      Resources.text(WebStorage.class, "storage.js").replace("export function", "function");

  private WebStorage() {}

  static CompletableFuture<JsonNode> send(Attachment tab, String method, JsonNode parameters) {
    List<Map<String, Object>> arguments =
        List.of(
            Map.of("value", method.substring(DOMAIN.length())),
            Map.of("value", Json.writeExactly(parameters)));
    return tab.call(
            "Page.createIsolatedWorld", Map.of("frameId", tab.target(), "worldName", "storage"))
        .thenCompose(
            world ->
                tab.call(
                    "Runtime.callFunctionOn",
                    Json.object(
                        "executionContextId",
                        world.path("executionContextId"),
                        "functionDeclaration",
                        FUNCTION,
                        "arguments",
                        arguments,
                        "returnByValue",
                        true)))
        .thenApply(
            reply -> {
              if (reply.has("exceptionDetails")) {
                String thrown = reply.at("/result/description").asString("the page refused");
                throw new Refusal(thrown.lines().findFirst().orElse(""), null);
              }
              return Json.parse(reply.at("/result/value").asString());
            });
  }
}
