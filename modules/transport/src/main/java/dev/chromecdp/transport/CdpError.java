package dev.chromecdp.transport;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import java.util.List;
import tools.jackson.databind.JsonNode;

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

  private static final String USUAL_HINT = "read the page again; it may have changed meanwhile";

  private static final int NO_SUCH_METHOD = -32601;
  private static final int BAD_PARAMETERS = -32602;

  private final String reason;

  private CdpError(String method, String reason, String hint) {
    super(ErrorCode.CDP_ERROR, "Chrome refused %s: %s".formatted(method, reason), hint);
    this.reason = reason;
  }

  /** Only the extension's bridge gives a hint. */
  static CdpError of(String method, JsonNode error) {
    String hint =
        switch (error.path("code").asInt(0)) {
          case NO_SUCH_METHOD ->
              "check its name (raw --list shows the domains), or use a newer browser";
          case BAD_PARAMETERS -> "see the protocol's description of " + method;
          default -> USUAL_HINT;
        };
    return new CdpError(
        method, error.path("message").asString(), error.path("hint").asString(hint));
  }

  static CdpError detached(String method) {
    return new CdpError(method, "Inspected target navigated or closed", USUAL_HINT);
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
