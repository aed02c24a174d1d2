package dev.chromecdp.targeting;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Text;
import java.time.Instant;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** A native alert, confirm, prompt or beforeunload dialog. It blocks its tab's renderer. */
public record Dialog(
    String type,
    String message,
    String defaultPrompt,
    String frameId,
    String frameUrl,
    Instant openedAt) {
  static Dialog of(JsonNode event) {
    return new Dialog(
        event.path("type").asString(),
        Text.cut(event.path("message").asString(), 2000),
        event.path("defaultPrompt").asString(""),
        event.path("frameId").asString(""),
        event.path("url").asString(),
        Instant.now());
  }

  /** The failure for a tab that has been silent since we attached. A long script looks the same. */
  public static Failure suspected() {
    return new Failure(
            ErrorCode.TARGET_TIMEOUT,
            "the tab has not answered since we attached: it is showing a native dialog that opened"
                + " before then, or running a long script",
            "Chrome lets only the person answer such a dialog; nav --reload dismisses it, and loses"
                + " what is on the page. If the tab is only busy, try again")
        .with("unresponsive", true);
  }

  /** What an envelope says of it in passing. */
  public Map<String, Object> brief() {
    return Json.object("type", type, "message", message);
  }

  /** The failure of a command that the dialog holds up. */
  public Failure failure() {
    return new Failure(
            ErrorCode.DIALOG_OPEN,
            "the tab is held up by a native %s dialog%s"
                .formatted(type, message.isEmpty() ? "" : ": " + Text.mention(message)),
            "answer it with chrome-cdp dialog accept or chrome-cdp dialog dismiss")
        .with("dialog", brief());
  }
}
