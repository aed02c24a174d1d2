package dev.chromecdp.transport;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import java.util.List;

/** An error that Chrome returned. Its texts are read here and nowhere else. */
public final class CdpError extends Failure {
  private static final long serialVersionUID = 1;

  private static final List<String> DOCUMENT_GONE =
      List.of(
          "Cannot find context with specified id",
          "uniqueContextId not found",
          "Execution context was destroyed",
          "Inspected target navigated or closed",
          "Could not find object with given id",
          "No frame for given id",
          "Frame with the given id was not found",
          "Not attached to an active page",
          "Session with given id not found");

  private final String reason;

  CdpError(String method, String reason) {
    super(
        ErrorCode.CDP_ERROR,
        "Chrome refused %s: %s".formatted(method, reason),
        "read the page again; it may have changed meanwhile");
    this.reason = reason;
  }

  static CdpError detached(String method) {
    return new CdpError(method, "Inspected target navigated or closed");
  }

  /** Whether the call failed because its document was replaced or removed. */
  public static boolean documentGone(Failure failure) {
    return failure instanceof CdpError error
        && DOCUMENT_GONE.stream().anyMatch(error.reason::contains);
  }

  /** Whether Chrome stopped a script that ran past the time that we gave it. */
  public static boolean terminated(Failure failure) {
    return failure instanceof CdpError error && error.reason.contains("Execution was terminated");
  }

  /** Whether Chrome would not take an address for a URL. */
  public static boolean invalidUrl(Failure failure) {
    return failure instanceof CdpError error && error.reason.contains("invalid URL");
  }
}
