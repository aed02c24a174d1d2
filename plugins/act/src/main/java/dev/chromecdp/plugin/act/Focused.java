package dev.chromecdp.plugin.act;

import dev.chromecdp.addressing.Document;
import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.PageScript;
import dev.chromecdp.addressing.input.Effects;
import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Text;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * The element that has the focus, in whichever frame.
 *
 * @param words its role and name, or null if nothing has the focus
 */
record Focused(Document document, @Nullable String words, @Nullable String id) {
  static final PageScript KEYS = PageScript.of(Focused.class, "keys.js");

  /** Chrome holds our calls back while a navigation waits for its server. */
  private static final Duration PATIENCE = Duration.ofSeconds(1);

  /** Fails if the focus is in a frame that the policy refuses. */
  static Focused in(Page page) {
    return page.steadily(() -> in(page.documents().top()));
  }

  /** After input, which may have left no page to ask. */
  static Optional<Focused> afterwards(Page page) {
    try {
      return Optional.of(page.by(Deadline.in(PATIENCE), () -> in(page.documents().top())));
    } catch (Failure failure) {
      if (Effects.isSequel(failure)
          || failure.code() == ErrorCode.PERMISSION_DENIED
          || failure.code() == ErrorCode.TARGET_TIMEOUT) {
        return Optional.empty();
      }
      throw failure;
    }
  }

  private static Focused in(Document document) {
    JsonNode found = document.call(KEYS, "describeFocus");
    return Optional.of(found)
        .filter(_ -> found.has("frame"))
        .flatMap(_ -> document.page().documents().heldBy(document.element(found.path("frame"))))
        .map(Focused::in)
        .orElseGet(
            () ->
                new Focused(
                    document,
                    found.has("role")
                        ? found.path("role").asString()
                            + " "
                            + Text.quote(found.path("name").asString())
                        : null,
                    found.has("id") ? found.path("id").asString() : null));
  }
}
