package dev.chromecdp.verbs.pipeline;

import dev.chromecdp.core.Bounds;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.targeting.Heirs;
import dev.chromecdp.targeting.TabInfo;
import dev.chromecdp.targeting.TargetSpec;
import dev.chromecdp.verbs.Context;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Which tab a command means: the pinned one, the one that it names, or else the current one. */
final class TabChoice {
  private TabChoice() {}

  /** {@code spec} is the verb's own argument, which beats {@code --target}. */
  static TabInfo find(Context context, @Nullable String spec) {
    Optional<String> named =
        Optional.ofNullable(spec).or(() -> context.settings().flag(Setting.TARGET));
    Function<String, TabInfo> search =
        text -> TargetSpec.parse(text).find(context.browser(), context::shown, context.deadline());
    Bounds.Pin pin = context.environment().bounds().pin();
    if (pin != null) {
      Pins pins = context.host().services().get(Pins.class, Pins::new);
      return pins.find(pin, named, context.browser(), search);
    }
    return named
        .map(search)
        .or(() -> context.currentTab().get().map(id -> current(context, id)))
        .or(() -> context.settings().given(Setting.TARGET).map(search))
        .orElseThrow(
            () ->
                new Failure(
                    ErrorCode.NO_CURRENT_TARGET,
                    "there is no current tab",
                    "run chrome-cdp open <url>, or chrome-cdp list and then chrome-cdp use <tab>"));
  }

  private static Optional<TabInfo> heir(Context context, String id) {
    Optional<TabInfo> heir = Heirs.find(context.browser(), id);
    heir.ifPresent(tab -> context.currentTab().set(tab.id()));
    return heir;
  }

  private static TabInfo current(Context context, String id) {
    return context
        .browser()
        .tab(id)
        .or(() -> heir(context, id))
        .orElseThrow(
            () ->
                new Failure(
                    ErrorCode.TARGET_NOT_FOUND,
                    context.seat().workspace().isEmpty()
                        ? "the current tab has been closed"
                        : "the current tab has been closed, or its grant has ended",
                    "choose another with chrome-cdp list and chrome-cdp use, or open one"));
  }
}
