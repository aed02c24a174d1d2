package dev.chromecdp.relay;

import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.verbs.Context;
import java.util.Optional;

/** The tab of a verb that can do without one. */
final class ChosenTab {
  private ChosenTab() {}

  /** A tab that was named must be there. A current one that has closed is as good as none. */
  static Optional<String> of(Context context) {
    boolean implied =
        context.settings().given(Setting.TARGET).isEmpty()
            && context.environment().bounds().pin() == null;
    return implied && context.currentTab().get().flatMap(context.browser()::tab).isEmpty()
        ? Optional.empty()
        : Optional.of(context.target(null).id());
  }
}
