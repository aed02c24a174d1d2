package dev.chromecdp.plugin.crawl;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;

/** Why an address gave no page. */
final class Unread extends Failure {
  private static final long serialVersionUID = 1;

  private final int status;
  private final String retryAfter;

  private Unread(ErrorCode code, String message, String hint, int status, String retryAfter) {
    super(code, message, hint);
    this.status = status;
    this.retryAfter = retryAfter;
  }

  /** The crawl chose not to read it. */
  static Unread skipped(String reason, String hint) {
    return new Unread(ErrorCode.PERMISSION_DENIED, reason, hint, 0, "");
  }

  static Unread answered(int status, String retryAfter) {
    return new Unread(
        ErrorCode.CDP_ERROR,
        "the site answered HTTP " + status,
        "open the address to see why; --resume tries it again",
        status,
        retryAfter);
  }

  boolean isSkip() {
    return status == 0;
  }

  int status() {
    return status;
  }

  boolean asksForPatience() {
    return status == 429 || (status == 503 && !retryAfter.isEmpty());
  }

  String retryAfter() {
    return retryAfter;
  }
}
