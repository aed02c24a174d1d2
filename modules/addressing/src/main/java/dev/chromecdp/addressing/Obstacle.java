package dev.chromecdp.addressing;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Failure;
import java.util.function.UnaryOperator;

/**
 * What an attempt found in its way. The last one before the deadline becomes the error.
 *
 * @param detail said in place of the kind's own words, unless it is ""
 * @param diagnosis adds evidence that is too dear to gather at each attempt
 */
public record Obstacle(Kind kind, String detail, UnaryOperator<Failure> diagnosis) {
  /** Each has its words, the next step, and the flag that it sets in the error. */
  public enum Kind {
    UNMET("", "check the page with snap, or raise --timeout", ""),
    MISSING("nothing matches", "snap shows what is on the page", ""),
    DETACHED(
        "the page keeps replacing it",
        "let the page settle with wait --stable, and try again",
        "detached"),
    HIDDEN("it is hidden", "open the menu, tab or section that it is in", "hidden"),
    MOVING(
        "it does not stop moving",
        "let the page settle with wait --stable, and try again",
        "moving"),
    DISABLED(
        "it is disabled",
        "do first what enables it, such as filling the required fields",
        "disabled"),
    READONLY("it is read-only", "if it opens a picker or a list, use click or select", "readonly"),
    COVERED("it is covered", "dismiss what covers it, or wait for that to go", "occluded"),
    UNFOCUSED(
        "it does not keep the focus",
        "close whatever holds the focus, or name the field itself",
        "unfocused");

    private final String words;
    private final String hint;
    private final String flag;

    Kind(String words, String hint, String flag) {
      this.words = words;
      this.hint = hint;
      this.flag = flag;
    }

    String hint() {
      return hint;
    }
  }

  Failure failure(Deadline deadline, String waitingFor) {
    String words = detail.isEmpty() ? kind.words : detail;
    Failure failure =
        deadline.timeout(words.isEmpty() ? waitingFor : waitingFor + ": " + words, kind.hint);
    return kind.flag.isEmpty() ? failure : failure.with(kind.flag, true);
  }
}
