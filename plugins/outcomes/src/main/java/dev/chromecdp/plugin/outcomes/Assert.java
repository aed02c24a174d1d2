package dev.chromecdp.plugin.outcomes;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.chromecdp.addressing.Outcome;
import dev.chromecdp.addressing.Page;
import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.policy.Access;
import dev.chromecdp.targeting.Dialog;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "assert",
    header = "Judge the page by an assertion, and exit 1 unless it holds.",
    description = {
      "An assertion is a JSON object with a kind and that kind's fields, where op is eq, gte or"
          + " lte: url (pattern); dom_text (contains, selector?); dom_count (selector, op, value);"
          + " network (url_pattern, status_in, since: last_tool_call or contract_enter); no_dialog;"
          + " console (schema_version: 1, max_age_ms, op, value, type?, message_pattern?,"
          + " uncaught?); performance (schema_version: 1, max_age_ms, metric, unit, op, value);"
          + " screenshot_class (class_id, distance_max); image_qa (question, expected_pattern);"
          + " and, or (children); not (child)."
    })
@Examples({
  "assert '{\"kind\":\"dom_text\",\"selector\":\"h1\",\"contains\":\"Thank you\"}'",
  "assert '{\"kind\":\"url\",\"pattern\":\"/orders/[0-9]+\"}' --within-time 500ms"
})
public final class Assert implements Verb {
  private static final Duration LONGEST_DRY_RUN = Duration.ofSeconds(1);

  @Parameters(paramLabel = "<assertion>", description = "JSON, or @file.")
  private String text = "";

  @Option(
      names = "--within-time",
      paramLabel = "<dur>",
      description = "Check again until it passes, for this long. Default: once.")
  private Duration within = Duration.ZERO;

  @Option(
      names = "--evidence",
      description = "If it does not pass, gather a bundle and give its evidence_path.")
  private boolean evidence;

  @Option(
      names = "--dry-run",
      description = "Judge nothing, and only check that it is well formed.")
  private boolean dryRun;

  private @Nullable Claim claim;

  @Override
  public Access access() {
    return Access.READ;
  }

  @Override
  public void validate(Settings settings) {
    if (within.isNegative()) {
      throw Failure.usage("--within-time cannot be negative", "give a time, such as 5s");
    }
    claim = Claim.parse(settings.environment().textOrFile(text));
  }

  @Override
  public Result run(Context context) {
    Claim parsed = requireNonNull(claim);
    Scene.Memory memory = new Scene.Memory();
    if (dryRun) {
      return check(parsed, context, memory);
    }
    Judgement judged =
        judge(context.page(), () -> parsed.judge(new Scene(context, parsed.questions(), memory)));
    if (!judged.passed()) {
      throw unmet(judged, context);
    }
    return Result.of("pass", "verdict", judged.verdict(), "evidence", judged);
  }

  /** Selectors are for the page to check. */
  private static Result check(Claim claim, Context context, Scene.Memory memory) {
    List<Claim.Question> selectors =
        claim.questions().stream()
            .filter(each -> each.selector() != null)
            .map(each -> new Claim.Question("count", each.path(), each.selector(), null))
            .toList();
    if (!selectors.isEmpty()) {
      Page page = context.page();
      var _ =
          page.by(
              page.deadline().atMost(LONGEST_DRY_RUN),
              () -> page.steadily(() -> new Scene(context, selectors, memory)));
    }
    return Result.of("well formed", "valid", true);
  }

  /** The first look has all of {@code --timeout}, so there is always a verdict to report. */
  private Judgement judge(Page page, Supplier<Judgement> look) {
    Deadline patience = Deadline.in(within);
    AtomicReference<Judgement> last = new AtomicReference<>(page.steadily(look));
    if (!requireNonNull(last.get()).isFinal() && !patience.passed()) {
      try {
        var _ =
            page.by(
                patience,
                () ->
                    page.until(
                        "the assertion",
                        () -> {
                          Judgement now = look.get();
                          last.set(now);
                          return Outcome.when(now.isFinal());
                        }));
      } catch (Failure failure) {
        if (failure.code() != ErrorCode.TARGET_TIMEOUT) {
          throw failure;
        }
      }
    }
    return requireNonNull(last.get());
  }

  private Failure unmet(Judgement judged, Context context) {
    boolean unsure = judged.verdict() == Verdict.INCONCLUSIVE;
    Optional<Dialog> dialog = context.tab().dialog();
    String message = unsure ? "the assertion is inconclusive" : "the assertion failed";
    Optional<Path> bundle = evidence ? bundle(context, message, judged) : Optional.empty();
    Failure failure =
        new Failure(
            unsure
                    && judged.grounds().stream()
                        .anyMatch(each -> each.actual().equals(Scene.HELD_UP))
                ? ErrorCode.DIALOG_OPEN
                : ErrorCode.ASSERTION_FAILED,
            message,
            dialog
                .map(open -> open.failure().hint())
                .or(() -> bundle.map(folder -> "open " + folder.resolve(Bundle.PAGE)))
                .orElse(
                    judged.isFinal() || within.isPositive()
                        ? "look at the page with snap, or gather a bundle with evidence"
                        : "if the page needs time, add --within-time 5s"));
    Json.object(
            "verdict", judged.verdict(),
            "failure_category", unsure ? null : "POSTCONDITION_FAILED",
            "inconclusive_reason",
                unsure ? judged.grounds().stream().map(Finding::line).collect(joining("\n")) : null,
            "failed_assertions", judged.grounds(),
            "evidence", judged,
            "dialog", dialog.map(open -> Map.of("type", open.type())).orElse(null),
            "evidence_path", bundle.map(Path::toString).orElse(null))
        .forEach(failure::with);
    return failure;
  }

  /** The verdict matters more than its bundle. */
  private static Optional<Path> bundle(Context context, String headline, Judgement judged) {
    try {
      return Optional.of(
          Bundle.usual(context)
              .write(
                  new Gathering(context, Part.USUAL, Gathering.USUAL_WINDOW, null),
                  headline,
                  judged)
              .folder());
    } catch (Failure failure) {
      context.note("warning: no evidence was kept: " + failure.getMessage());
      return Optional.empty();
    }
  }
}
