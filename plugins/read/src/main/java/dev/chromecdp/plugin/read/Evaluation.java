package dev.chromecdp.plugin.read;

import dev.chromecdp.addressing.Document;
import dev.chromecdp.addressing.Page;
import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Resources;
import dev.chromecdp.targeting.Realm;
import dev.chromecdp.targeting.Thrown;
import dev.chromecdp.transport.CdpError;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import tools.jackson.databind.JsonNode;

/** Runs a user's script in the page's own world, once, and gives its value as JSON. */
final class Evaluation {
  private static final String TO_JSON =
      Resources.text(Evaluation.class, "to-json.js").replaceFirst("(?s)^.*?export ", "");

  /** How long a page that is not running the script takes to say so. */
  private static final Duration IDLE_ANSWER = Duration.ofMillis(250);

  private final Page page;
  private final Realm realm;
  private final boolean console;
  private boolean promised;

  /** {@code console} allows statements and top-level await, and waits for a promise. */
  Evaluation(Document document, boolean console) {
    page = document.page();
    realm = page.await(page.tab().frames().realm(document.realm().frameId(), Realm.MAIN));
    this.console = console;
  }

  JsonNode of(String expression) {
    page.dispatching(realm.frameId());
    CompletableFuture<JsonNode> begun = probe();
    boolean holdsObjects = true;
    try {
      JsonNode result = evaluate(expression);
      holdsObjects = console || result.has("objectId");
      return valueOf(result);
    } catch (Failure failure) {
      // A page that was busy before the script began is running its own, which is not ours to end.
      if (failure.code() == ErrorCode.TARGET_TIMEOUT && begun.isDone()) {
        endIfRunning(failure);
      }
      throw failure;
    } finally {
      if (holdsObjects) {
        realm.session().post("Runtime.releaseObjectGroup", "objectGroup", page.objectGroup());
      }
    }
  }

  /** Whether the value is a promise that was not waited for. As JSON that is an empty object. */
  boolean leftPromise() {
    return promised && !console;
  }

  private JsonNode evaluate(String expression) {
    // With a timeout, Chrome ends a script that never returns, even if we are gone by then.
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
    promised = result.path("subtype").asString("").equals("promise");
    return promised && console
        ? send("Runtime.awaitPromise", "promiseObjectId", result.path("objectId"))
        : result;
  }

  private JsonNode valueOf(JsonNode result) {
    if (result.has("objectId")) {
      return Json.parse(
          send(
                  "Runtime.callFunctionOn",
                  "functionDeclaration",
                  TO_JSON,
                  "uniqueContextId",
                  realm.uniqueId(),
                  "objectGroup",
                  page.objectGroup(),
                  "arguments",
                  List.of(Map.of("objectId", result.path("objectId"))))
              .path("value")
              .asString("null"));
    }
    String special = result.path("unserializableValue").asString("");
    if (special.endsWith("n")) {
      return Json.tree(special.substring(0, special.length() - 1));
    }
    return result.has("value")
        ? result.path("value")
        : Json.parse(special.equals("-0") ? "0" : "null");
  }

  private JsonNode send(String method, Object... parameters) {
    JsonNode reply;
    try {
      reply =
          page.tab()
              .poll(realm.session().send(method, parameters), page.deadline())
              .orElseThrow(this::timeout);
    } catch (Failure failure) {
      throw explained(failure).with("execution", "unknown");
    }
    if (reply.has("exceptionDetails")) {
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

  private Failure explained(Failure failure) {
    if (CdpError.documentGone(failure)) {
      return new Failure(
          ErrorCode.CDP_ERROR,
          "the page navigated or closed before the script's value came",
          "the script may have run, so read the page before you run it again");
    }
    return CdpError.terminated(failure) ? timeout() : failure;
  }

  private Failure timeout() {
    return page.deadline().timeout("the script to finish");
  }

  /**
   * Chrome's timeout does not reach a getter, or a loop that follows an await. An idle page is left
   * alone, because there Chrome would end whichever script ran next.
   */
  private void endIfRunning(Failure timeout) {
    if (page.tab().poll(probe(), Deadline.in(IDLE_ANSWER)).isEmpty()) {
      try {
        var _ = Deadline.in(IDLE_ANSWER).poll(realm.session().send("Runtime.terminateExecution"));
      } catch (CdpError refused) {
        throw new Failure(
            timeout.code(),
            "%s, and it is still running (%s)"
                .formatted(timeout.getMessage(), refused.getMessage()),
            "close the tab if it never ends");
      }
    }
  }

  /** Done when the page's thread is free. */
  private CompletableFuture<JsonNode> probe() {
    return realm.session().send("Runtime.getIsolateId").exceptionally(_ -> Json.tree(false));
  }
}
