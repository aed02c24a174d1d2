package dev.chromecdp.addressing;

import dev.chromecdp.core.Json;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** An element of a document. A call fails with {@link Detached} once it has left the document. */
public record Element(Document document, int handle) {
  /** Calls a script's function with this element as its first argument. */
  public JsonNode call(PageScript script, String function, @Nullable Object... more) {
    @Nullable Object[] arguments = new Object[more.length + 1];
    arguments[0] = this;
    System.arraycopy(more, 0, arguments, 1, more.length);
    return document.call(script, function, arguments);
  }

  /** Its role, name and surroundings, and a ref. */
  public Candidate describe() {
    return Json.as(Candidate.class, call(Finder.SCRIPT, "candidates").path(0));
  }
}
