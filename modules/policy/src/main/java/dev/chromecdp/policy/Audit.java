package dev.chromecdp.policy;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.PrivateFiles;
import dev.chromecdp.core.settings.Settings;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Records one command's decisions, and words its refusals. It holds no address and no value. */
final class Audit {
  private final Settings settings;
  private final String verb;
  private final @Nullable String file;
  private final Set<String> logged = ConcurrentHashMap.newKeySet();

  /** Without a {@code file}, nothing is recorded. */
  Audit(Settings settings, String verb, @Nullable String file) {
    this.settings = settings;
    this.verb = verb;
    this.file = file;
  }

  void log(String origin, String decision, String rule) {
    if (file != null && logged.add(origin + decision)) {
      String time = Instant.now().truncatedTo(ChronoUnit.SECONDS).toString();
      Map<String, Object> entry =
          Json.object(
              "ts", time, "origin", origin, "verb", verb, "decision", decision, "rule", rule);
      PrivateFiles.append(settings.environment().locate(file), Json.write(entry) + "\n");
    }
  }

  Failure refusal(String message, String origin, String rule) {
    log(origin, "refused", rule);
    String hint = "do not retry; only the user can change the rule (%s)".formatted(rule);
    return denied(message, hint, origin, rule);
  }

  Failure unreadable(String problem) {
    return denied(
        "the policy cannot be read, so nothing is permitted: " + problem,
        "mend the config file; --policy-off runs a command meanwhile",
        "",
        "unreadable policy");
  }

  private Failure denied(String message, String hint, String origin, String rule) {
    return new Failure(ErrorCode.PERMISSION_DENIED, message, hint)
        .with("origin", origin)
        .with("verb", verb)
        .with("rule", rule)
        .with("config", settings.file().path().toString());
  }
}
