package dev.chromecdp.plugin.recipes;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.chromecdp.core.Durations;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Redaction;
import dev.chromecdp.core.Text;
import dev.chromecdp.verbs.Ending;
import dev.chromecdp.verbs.Result;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a run of a recipe went.
 *
 * @param failed the step that stopped it
 * @param continued the steps that failed and let it go on
 */
record Summary(
    String recipe,
    int steps,
    int completed,
    @JsonInclude(JsonInclude.Include.ALWAYS) @Nullable Fault failed,
    List<Fault> continued,
    Map<String, String> inputs,
    int fromStep,
    long elapsedMs)
    implements Result {
  record Fault(int index, @Nullable String label, ErrorCode code) {
    static Stream<Fault> of(Steps.Done<Plan.Order> done) {
      Recipe.Line line = done.command().line();
      Failure failure = done.ending().failure();
      return failure == null
          ? Stream.empty()
          : Stream.of(new Fault(line.number(), line.label(), failure.code()));
    }
  }

  static Ending of(
      Recipe recipe,
      Map<String, String> values,
      List<Steps.Done<Plan.Order>> done,
      long elapsedMs) {
    Steps.Done<Plan.Order> last = done.getLast();
    Map<String, String> shown = new LinkedHashMap<>(values);
    shown.replaceAll(Redaction::value);
    Summary summary =
        new Summary(
            recipe.name(),
            recipe.steps().size(),
            (int) done.stream().filter(each -> each.ending().ok()).count(),
            Fault.of(last).filter(_ -> last.stops()).findAny().orElse(null),
            done.stream().filter(each -> !each.stops()).flatMap(Fault::of).toList(),
            shown,
            done.getFirst().command().line().number(),
            elapsedMs);
    Failure cause = last.stops() ? last.ending().failure() : null;
    int number = last.command().line().number();
    Failure failure =
        cause == null
            ? null
            : new Failure(
                cause.code(),
                "%s stopped at step %d: %s".formatted(recipe.name(), number, cause.getMessage()),
                "look at the page; --from-step %d goes on from that step".formatted(number));
    return new Ending("recipe", null, summary, failure, elapsedMs);
  }

  @Override
  public String forPeople() {
    return "%s: %d of %s done in %s%s"
        .formatted(
            recipe,
            completed,
            Text.count(steps, "step"),
            Durations.format(Duration.ofMillis(elapsedMs)),
            continued.isEmpty()
                ? ""
                : ", going on after " + Text.count(continued.size(), "failure"));
  }
}
