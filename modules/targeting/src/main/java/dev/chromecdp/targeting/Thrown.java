package dev.chromecdp.targeting;

import dev.chromecdp.core.Text;
import tools.jackson.databind.JsonNode;

/** An exception in a page, read from CDP's {@code ExceptionDetails}. {@code stack} may be "". */
public record Thrown(String message, String stack) {
  public static Thrown of(JsonNode details) {
    JsonNode exception = details.path("exception");
    JsonNode value = exception.path("value");
    String whole =
        exception
            .path("description")
            .asString(
                value.isMissingNode()
                    ? details.path("text").asString()
                    : value.isString() ? value.asString() : value.toString());
    int frames = whole.indexOf("\n    at ");
    return new Thrown(
        Text.cut(frames < 0 ? whole : whole.substring(0, frames), 2000),
        frames < 0 ? "" : Text.cut(whole, 8000));
  }
}
