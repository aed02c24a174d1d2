package dev.chromecdp.transport.extension;

import dev.chromecdp.core.Json;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;

/** Why a call through the extension failed. The extension API's error texts are read here alone. */
final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  private static final String DIRECTLY =
      "use --via cdp, which needs remote debugging on at chrome://inspect/#remote-debugging";
  private static final List<String> DETACHED =
      List.of("Detached while handling", "Debugger is not attached", "No target with given id");
  private static final List<String> CLOSED_PAGE =
      List.of("Cannot access", "Cannot attach to this target", "cannot be scripted");
  private static final List<String> NOT_FOR_EXTENSIONS =
      List.of(
          "Not allowed",
          "untrusted clients",
          "browser-level commands",
          "only supported on the Browser target");

  private final String reason;
  private final @Nullable String hint;

  Refusal(String reason, @Nullable String hint) {
    super(reason, null, false, false);
    this.reason = reason;
    this.hint = hint;
  }

  /** The protocol's own errors come as JSON. */
  static Refusal of(String text) {
    if (text.startsWith("{")) {
      String reason = Json.parse(text).path("message").asString(text);
      if (reason.endsWith("wasn't found")) {
        return new Refusal(
            reason, "check the name. If it is one that extensions lack, " + DIRECTLY);
      }
      return NOT_FOR_EXTENSIONS.stream().anyMatch(reason::contains)
          ? impossible("do that")
          : new Refusal(reason, null);
    }
    if (text.contains("within visible screen space")) {
      return impossible("make a window reach more than half beyond the screen");
    }
    return CLOSED_PAGE.stream().anyMatch(text::contains) ? closedPage() : new Refusal(text, null);
  }

  static Refusal behind(Throwable thrown) {
    Throwable cause = thrown instanceof CompletionException ? thrown.getCause() : thrown;
    return cause instanceof Refusal refusal ? refusal : new Refusal(String.valueOf(cause), null);
  }

  /** {@code what} completes "an extension cannot …". */
  static Refusal impossible(String what) {
    return new Refusal("an extension cannot " + what, DIRECTLY);
  }

  static Refusal closedPage() {
    return impossible(
        "drive the browser's own pages, the Web Store, or a tab that shows a page or frame of"
            + " another extension");
  }

  /** Whether the tab has closed, or Chrome has taken the debugger off it. */
  boolean detached() {
    return DETACHED.stream().anyMatch(reason::contains);
  }

  /** As the protocol has an error, with the next step if we know one. */
  Map<String, Object> asError() {
    return Json.object("code", -32000, "message", reason, "hint", hint);
  }
}
