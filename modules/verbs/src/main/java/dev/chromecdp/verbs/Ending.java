package dev.chromecdp.verbs;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.targeting.TabInfo;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * How a command ended, before it is put into words.
 *
 * @param command the top-level verb, or "" if the line named none
 * @param target the command's tab as it was before, if it had one and succeeded
 * @param result what it gave, which a failure has only if it is {@link Unmet}
 */
public record Ending(
    String command,
    @Nullable TabInfo target,
    @Nullable Result result,
    @Nullable Failure failure,
    long elapsedMs) {
  public static Ending failed(String command, Failure failure, long elapsedMs) {
    return new Ending(
        command, null, failure instanceof Unmet unmet ? unmet.found() : null, failure, elapsedMs);
  }

  public boolean ok() {
    return failure == null;
  }

  /** Whether its caller has gone, so that nothing more should be run. */
  public boolean cancelled() {
    return failure != null
        && failure.code() == ErrorCode.CANCELLED
        && !failure.evidence().containsKey("withdrawn");
  }

  /** What went wrong, or else the result, as people read it. */
  public String forPeople() {
    return failure != null ? failure.forPeople() : Objects.requireNonNull(result).forPeople();
  }

  public int exit() {
    return failure == null ? 0 : failure.code().exit();
  }

  /** The envelope, in a new map to which more fields may be added. */
  public Map<String, Object> envelope() {
    JsonNode fields = result == null ? null : Json.tree(result);
    // A result's address is where the tab is now, unless it is a socket's, as the relay gives.
    String url = fields == null ? "" : fields.path("url").stringValue("");
    Map<String, Object> envelope =
        Json.object(
            "ok",
            ok(),
            "command",
            command,
            "target",
            target != null && !url.isEmpty() && !url.startsWith("ws:")
                ? new TabInfo(target.id(), target.title(), url)
                : target,
            "result",
            fields);
    if (failure != null) {
      Map<String, Object> error =
          Json.object(
              "code", failure.code(), "message", failure.getMessage(), "hint", failure.hint());
      error.putAll(failure.evidence());
      envelope.put("error", error);
    }
    envelope.put("elapsed_ms", elapsedMs);
    return envelope;
  }
}
