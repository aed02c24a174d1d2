package dev.chromecdp.verbs.pipeline;

import static java.util.Objects.requireNonNull;

import dev.chromecdp.core.Environment;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.policy.Access;
import dev.chromecdp.verbs.Action;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Ending;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Step;
import dev.chromecdp.verbs.Verb;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A verb with {@code --expect}. It acts once, and then {@code assert} runs as a step, so that the
 * pipeline knows nothing of what an assertion is.
 */
record Expecting(Verb action, String assertion, Reading command) {

  /** Fails if the verb does not act, or the assertion is not well formed. */
  static Expecting of(Verb action, String given, Reading command, Settings settings) {
    if (action.access() == Access.READ || action.access() == Access.META) {
      throw Failure.usage(
          "--expect goes with a command that acts, and this one does not", "run assert after it");
    }
    // A file is read once, so that what is judged is what was checked.
    Expecting expecting = new Expecting(action, settings.environment().textOrFile(given), command);
    Optional<Failure> mistake = expecting.step().mistake();
    if (mistake.isPresent()) {
      throw mistake.get();
    }
    return expecting;
  }

  Result run(Context context) {
    context.policy().requireAlso("assert");
    var _ = context.browser();
    // Only a browser can tell a malformed selector. A verb that makes its own tab has none yet.
    if (action instanceof Action || action.access() != Access.NAVIGATE) {
      Failure refusal = step("--dry-run").settle().failure();
      if (refusal != null && refusal.code() == ErrorCode.USAGE) {
        throw refusal.with("execution", "not_started");
      }
    }
    Result own = action.run(context);
    long left = context.deadline().remaining().toMillis();
    Ending judged =
        step(
                "--target=" + tabOf(own, context),
                "--within-time=%dms".formatted(left),
                "--timeout=%dms".formatted(Math.max(left, 2000)),
                "--evidence")
            .settle();
    Failure cause = judged.failure();
    if (cause != null) {
      throw afterwards(cause).with("execution", "unknown").with("action", own);
    }
    return own.and(List.of("as expected"), Map.of("expect", requireNonNull(judged.result())));
  }

  private Step step(String... flags) {
    return command.step(
        Stream.of(Stream.of("assert"), Stream.of(flags), Stream.of("--", assertion))
            .flatMap(words -> words)
            .toList(),
        Environment.UNRECORDED);
  }

  /** What {@code --target} said may no longer fit the tab, once that has navigated. */
  private String tabOf(Result own, Context context) {
    String made = action.access() == Access.NAVIGATE ? Json.tree(own).path("id").asString("") : "";
    return made.isEmpty() ? context.tab().id() : made;
  }

  private static Failure afterwards(Failure cause) {
    Object bundle = cause.evidence().get("evidence_path");
    Failure failure =
        new Failure(
            cause.evidence().containsKey("verdict") ? ErrorCode.ASSERTION_FAILED : cause.code(),
            "the action was done, but then: " + cause.getMessage(),
            "do not repeat it; "
                + (bundle == null && !cause.evidence().containsKey("dialog")
                    ? "read the page with snap"
                    : cause.hint()));
    cause.evidence().forEach(failure::with);
    return failure;
  }
}
