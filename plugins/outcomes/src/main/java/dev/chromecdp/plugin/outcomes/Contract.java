package dev.chromecdp.plugin.outcomes;

import dev.chromecdp.core.Environment;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Problem;
import dev.chromecdp.core.Written;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What must hold before and after a command. The assertions are JSON, for {@code assert} to judge.
 *
 * @param escalation whom to turn to if {@code post} does not come to hold
 * @param budget for the action and the checks after it
 * @param domain a label, by which records can be grouped
 * @param uncounted the parts of the budget that were given, and that nothing enforces
 */
record Contract(
    String id,
    @Nullable String pre,
    String post,
    int retries,
    @Nullable String escalation,
    @Nullable Duration budget,
    @Nullable String idempotencyKey,
    @Nullable String domain,
    boolean critical,
    List<String> uncounted) {
  private static final int MOST_RETRIES = 1000;

  /** Fails with every problem that the file has. */
  static Contract read(String path, Environment environment) {
    Path file = environment.resolve(path);
    try {
      Written root = Written.of(Written.parse(Written.read(file), file.toString()));
      Contract contract =
          root.require(root.json().isObject(), "an object with id and post") ? of(root) : null;
      if (contract == null || !root.problems().isEmpty()) {
        throw Problem.refusal(
            file.toString(),
            root.problems(),
            "mend the file; chrome-cdp contract run --help shows its fields");
      }
      return contract;
    } catch (Failure failure) {
      Failure refusal = Failure.usage(failure.getMessage(), failure.hint());
      failure.evidence().forEach(refusal::with);
      throw refusal.with("verdict", Ledger.End.VALIDATION_ERROR);
    }
  }

  private static Contract of(Written root) {
    root.only("id", "pre", "post", "on_fail", "budget", "idempotency_key", "domain", "critical");
    String id = root.field("id").text();
    Written onFail = section(root.field("on_fail"), "retry", "escalate");
    Written budget = section(root.field("budget"), "wall_ms", "tokens", "cdp_calls");
    List<String> uncounted =
        Stream.of("tokens", "cdp_calls").filter(key -> budget.field(key).given()).toList();
    uncounted.forEach(key -> budget.field(key).number());
    return new Contract(
        id,
        root.field("pre").optional().map(Contract::assertion).orElse(null),
        assertion(root.field("post")),
        onFail.field("retry").optional().map(count -> count.whole(0, MOST_RETRIES)).orElse(0),
        onFail
            .field("escalate")
            .optional()
            .map(target -> target.oneOf(List.of("abort", "human-review", "headed-handoff")))
            .filter(target -> !target.equals("abort"))
            .orElse(null),
        budget
            .field("wall_ms")
            .optional()
            .map(time -> Duration.ofMillis(time.whole(1, Integer.MAX_VALUE)))
            .orElse(null),
        root.field("idempotency_key").optional().map(Written::text).orElse(null),
        root.field("domain").optional().map(Written::text).orElse(null),
        root.field("critical").optional().map(Written::truth).orElse(false),
        uncounted);
  }

  private static Written section(Written section, String... keys) {
    if (section.given() && section.require(section.json().isObject(), "an object")) {
      section.only(keys);
    }
    return section;
  }

  private static String assertion(Written written) {
    var _ = new Claim(written);
    return written.json().toString();
  }
}
