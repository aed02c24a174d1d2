package dev.chromecdp.plugin.read;

import dev.chromecdp.addressing.Document;
import dev.chromecdp.addressing.Page;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Resources;
import dev.chromecdp.targeting.Realm;
import dev.chromecdp.targeting.Thrown;
import dev.chromecdp.transport.CdpError;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** Runs a user's script in the page's own world, once, and gives its value as JSON. */
final class Evaluation {
  private static final String TO_JSON =
      Resources.text(Evaluation.class, "to-json.js").replaceFirst("(?s)^.*?export ", "");

  private final Page page;
  private final Realm realm;
  private final boolean console;

  /** {@code console} allows statements and top-level await, and waits for a promise. */
  Evaluation(Document document, boolean console) {
    page = document.page();
    realm = page.await(page.tab().frames().realm(document.realm().frameId(), Realm.MAIN));
    this.console = console;
  }

  JsonNode of(String expression) {
    page.dispatching(realm.frameId());
    // With a timeout, Chrome ends a script that never returns, so the tab is of use afterwards.
    JsonNode result =
        send(
            "Runtime.evaluate",
            "expression",
            expression,
            "uniqueContextId",
            realm.uniqueId(),
            "objectGroup",
            page.objectGroup(),
            "awaitPromise",
            console,
            "replMode",
            console,
            "timeout",
            page.deadline().remaining().toMillis() + 1);
    if (!result.has("objectId")) {
      return primitive(result);
    }
    try {
      if (result.path("subtype").asString("").equals("promise") && !console) {
        throw new Failure(
                ErrorCode.CDP_ERROR,
                "the script ran, and its value is a promise",
                "add --await to wait for what a promise gives")
            .with("awaited", false);
      }
      return Json.parse(
          send(
                  "Runtime.callFunctionOn",
                  "functionDeclaration",
                  TO_JSON,
                  "uniqueContextId",
                  realm.uniqueId(),
                  "awaitPromise",
                  true,
                  "arguments",
                  List.of(Map.of("objectId", result.path("objectId"))))
              .path("value")
              .asString("null"));
    } finally {
      release();
    }
  }

  private JsonNode send(String method, Object... parameters) {
    JsonNode reply;
    try {
      reply =
          page.tab()
              .poll(realm.session().send(method, parameters), page.deadline())
              .orElseThrow(this::timeout);
    } catch (Failure failure) {
      throw (CdpError.terminated(failure) ? timeout() : failure).with("execution", "unknown");
    }
    if (reply.has("exceptionDetails")) {
      release();
      Thrown thrown = Thrown.of(reply.path("exceptionDetails"));
      boolean needsConsole =
          !console
              && thrown.message().startsWith("SyntaxError")
              && thrown.message().contains("await");
      throw new Failure(
              ErrorCode.CDP_ERROR,
              thrown.message(),
              needsConsole ? "add --await" : "mend the script")
          .with("stack", thrown.stack())
          .with("awaited", console);
    }
    return reply.path("result");
  }

  private Failure timeout() {
    return page.deadline().timeout("the script to finish");
  }

  private void release() {
    realm.session().post("Runtime.releaseObjectGroup", "objectGroup", page.objectGroup());
  }

  private static JsonNode primitive(JsonNode result) {
    String special = result.path("unserializableValue").asString("");
    if (special.endsWith("n")) {
      return Json.tree(special.substring(0, special.length() - 1));
    }
    return result.has("value")
        ? result.path("value")
        : Json.parse(special.equals("-0") ? "0" : "null");
  }
}
