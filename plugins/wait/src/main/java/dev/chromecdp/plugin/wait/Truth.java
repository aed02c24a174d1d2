package dev.chromecdp.plugin.wait;

import dev.chromecdp.addressing.Obstacle;
import dev.chromecdp.addressing.Outcome;
import dev.chromecdp.addressing.Page;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Text;
import dev.chromecdp.targeting.Realm;
import dev.chromecdp.targeting.Thrown;
import dev.chromecdp.transport.CdpError;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/** Runs a caller's expression in the page's own world until it is truthy. */
final class Truth {
  private static final Set<String> FALSY =
      Set.of("undefined", "null", "false", "0", "-0", "0n", "NaN", "\"\"");

  private final Page page;
  private final String expression;

  Truth(Page page, String expression) {
    this.page = page;
    this.expression = expression;
  }

  void await() {
    page.until(Text.mention(expression) + " to be true", this::attempt);
  }

  private Outcome<Boolean> attempt() {
    Realm realm =
        page.await(page.tab().frames().realm(page.documents().top().realm().frameId(), Realm.MAIN));
    try {
      return judge(evaluate(realm));
    } catch (Failure failure) {
      throw CdpError.terminated(failure) ? unfinished() : failure;
    } finally {
      realm.session().post("Runtime.releaseObjectGroup", "objectGroup", page.objectGroup());
    }
  }

  private JsonNode evaluate(Realm realm) {
    // The console's mode lets each attempt declare its constants again. With a timeout, Chrome ends
    // a script that never returns.
    JsonNode reply =
        send(
            realm,
            "Runtime.evaluate",
            "expression",
            expression,
            "uniqueContextId",
            realm.uniqueId(),
            "objectGroup",
            page.objectGroup(),
            "replMode",
            true,
            "awaitPromise",
            true,
            "silent",
            true,
            "timeout",
            page.deadline().remaining().toMillis() + 1);
    JsonNode value = reply.path("result");
    // A function is truthy, but one that is written out is meant to be called.
    if (value.path("type").asString().equals("function")
        && value.path("description").asString("").equals(expression.strip())) {
      return send(
          realm,
          "Runtime.callFunctionOn",
          "objectId",
          value.path("objectId"),
          "functionDeclaration",
          "function () { return this(); }",
          "awaitPromise",
          true,
          "silent",
          true);
    }
    return value.path("subtype").asString("").equals("promise") && !reply.has("exceptionDetails")
        ? send(realm, "Runtime.awaitPromise", "promiseObjectId", value.path("objectId"))
        : reply;
  }

  private JsonNode send(Realm realm, String method, Object... parameters) {
    return page.tab()
        .poll(realm.session().send(method, parameters), page.deadline())
        .orElseThrow(this::unfinished);
  }

  private static Outcome<Boolean> judge(JsonNode reply) {
    if (reply.has("exceptionDetails")) {
      JsonNode details = reply.path("exceptionDetails");
      String message = Thrown.of(details).message();
      // One that the parser threw has no stack. Others, such as JSON.parse's, may pass.
      if (message.startsWith("SyntaxError")
          && !details.path("exception").path("description").asString("").contains("\n    at ")) {
        throw Failure.usage("--js does not parse: " + message, "mend the expression");
      }
      return Outcome.blocked(Obstacle.Kind.UNMET, "it throws " + Text.cut(message, 300));
    }
    JsonNode result = reply.path("result");
    String value =
        result.has("value")
            ? result.path("value").toString()
            : result.path("unserializableValue").asString(result.path("type").asString());
    return FALSY.contains(value)
        ? Outcome.blocked(Obstacle.Kind.UNMET, "it is " + value)
        : Outcome.ready(true);
  }

  private Failure unfinished() {
    return page.deadline().timeout("the script, or its promise, to finish");
  }
}
