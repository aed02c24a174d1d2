package dev.chromecdp.addressing;

import dev.chromecdp.core.Failure;
import dev.chromecdp.targeting.Realm;
import dev.chromecdp.targeting.Thrown;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** The element that an expression gives in the page's own world, for {@code --by jspath}. */
final class ScriptPath {
  private ScriptPath() {}

  /** An expression that throws finds nothing, as its element may not be there yet. */
  static Optional<Element> find(Page page, String expression) {
    Realm top = page.documents().top().realm();
    try {
      JsonNode reply =
          page.call(
              "Runtime.evaluate",
              "expression",
              expression,
              "objectGroup",
              page.objectGroup(),
              "timeout",
              page.deadline().remaining().toMillis() + 1);
      if (reply.path("result").path("className").asString("").equals("SyntaxError")) {
        throw Failure.usage(
            Thrown.of(reply.path("exceptionDetails")).message(),
            "give an expression whose value is an element");
      }
      if (!reply.path("result").path("subtype").asString("").equals("node")) {
        return Optional.empty();
      }
      int node =
          page.call("DOM.describeNode", "objectId", reply.path("result").path("objectId"))
              .path("node")
              .path("backendNodeId")
              .asInt();
      return page.documents().all().stream()
          .filter(document -> document.realm().session().equals(top.session()))
          .flatMap(document -> document.adopt(node).stream())
          .findFirst();
    } finally {
      top.session().post("Runtime.releaseObjectGroup", "objectGroup", page.objectGroup());
    }
  }
}
