package dev.chromecdp.plugin.crawl;

import dev.chromecdp.core.Environment;
import dev.chromecdp.core.Failure;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Ending;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Step;
import java.util.List;
import java.util.Objects;

/**
 * Other verbs, run for a page. They are not the user's commands, so the journal leaves them out.
 */
final class Steps {

  private Steps() {}

  static Step unrecorded(Context context, List<String> words) {
    return context.step(words, Environment.UNRECORDED);
  }

  /** Runs the step, whose failure becomes ours. */
  static Result result(Step step) {
    Ending ending = step.settle();
    Failure failure = ending.failure();
    if (failure != null) {
      throw failure.copy();
    }
    return Objects.requireNonNull(ending.result());
  }
}
