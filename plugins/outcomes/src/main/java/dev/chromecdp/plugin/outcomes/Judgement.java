package dev.chromecdp.plugin.outcomes;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.chromecdp.core.Json;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The verdict on one node. As JSON it is that node's evidence.
 *
 * @param grounds the leaves that decided it
 */
record Judgement(String kind, Verdict verdict, Map<String, Object> details, List<Finding> grounds) {
  /** A leaf that is about to be judged: what it expects, in words, and its inputs as evidence. */
  record Leaf(Assertion.Name name, String expected, Map<String, Object> inputs) {
    Leaf(Assertion.Name name, String expected, @Nullable Object... inputs) {
      this(name, expected, Json.object(inputs));
    }

    Judgement saw(boolean holds, String actual, @Nullable Object... details) {
      return judged(holds ? Verdict.PASS : Verdict.FAIL, actual, false, details);
    }

    /** It cannot be told now. */
    Judgement unsure(String reason, @Nullable Object... details) {
      return judged(Verdict.INCONCLUSIVE, reason, false, details);
    }

    /** It cannot be told, and waiting will not help. */
    Judgement unknowable(String reason) {
      return judged(Verdict.INCONCLUSIVE, reason, true);
    }

    private Judgement judged(
        Verdict verdict, String actual, boolean settled, @Nullable Object... details) {
      Map<String, Object> all = new LinkedHashMap<>(inputs);
      all.putAll(Json.object(details));
      all.putAll(
          Json.object("inconclusive_reason", verdict == Verdict.INCONCLUSIVE ? actual : null));
      return new Judgement(
          name.kind(),
          verdict,
          all,
          List.of(new Finding(name.toString(), expected, actual, settled)));
    }
  }

  boolean passed() {
    return verdict == Verdict.PASS;
  }

  /** Whether there is no use in looking again. */
  boolean isFinal() {
    return passed() || grounds.stream().allMatch(Finding::settled);
  }

  @JsonValue
  Map<String, Object> evidence() {
    return Json.object("passed", passed(), "assertion_kind", kind, "details", details);
  }
}
