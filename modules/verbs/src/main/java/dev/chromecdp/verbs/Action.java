package dev.chromecdp.verbs;

import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.input.Changes;
import dev.chromecdp.addressing.input.Effects;
import dev.chromecdp.addressing.snapshot.Diff;
import dev.chromecdp.addressing.snapshot.Waits;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.targeting.Dialog;
import dev.chromecdp.targeting.Tab;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/**
 * A verb that does something to a page. It adds what all such verbs share: {@code changes}, {@code
 * --on-dialog}, {@code --wait-text}, {@code --diff} and {@code --expect}, and a failure's {@code
 * execution}.
 */
public abstract class Action implements Verb {
  private static final Duration QUIET = Duration.ofMillis(200);
  private static final Duration LONGEST_SETTLING = Duration.ofSeconds(3);
  private static final int DIFF_BUDGET = 8000;

  @Option(
      names = "--wait-text",
      paramLabel = "<text>",
      description = "Afterwards, wait until the page has this text.")
  private @Nullable String waitText;

  @Option(
      names = "--diff",
      description =
          "Afterwards, let the page settle, and show the snapshot lines that came and went.")
  private boolean diff;

  @Mixin final Expectation expectation = new Expectation();

  protected Action() {}

  /** Does the action. It calls {@link Page#dispatching} before input that is not guarded. */
  protected abstract Result act(Context context, Page page);

  /** Whether the verb's own line names the file that was downloaded. */
  protected boolean reportsDownload() {
    return false;
  }

  /** Whether the verb's own line says where the tab is now. */
  protected boolean reportsAddress() {
    return false;
  }

  @Override
  public Result run(Context context) {
    if (waitText != null && waitText.isBlank()) {
      throw Failure.usage("--wait-text is empty", "give the words to wait for");
    }
    Page page = null;
    try {
      page = context.page();
      List<String> before = diff ? Waits.lines(page) : List.of();
      try (Effects effects = new Effects(page)) {
        return follow(act(context, page), page, effects, before);
      }
    } catch (Failure failure) {
      throw failure.with(
          "execution", page != null && page.dispatched() ? "unknown" : "not_started");
    }
  }

  private Result follow(Result own, Page page, Effects effects, List<String> before) {
    Changes changes = effects.gather();
    boolean waits = changes.leavesPageOpen() && (waitText != null || diff);
    Diff difference = null;
    if (waits) {
      try {
        Optional.ofNullable(waitText).ifPresent(text -> Waits.forText(page, text));
        difference = diff ? Diff.between(before, settled(page)) : null;
      } catch (Failure failure) {
        throw new Failure(
                failure.code(),
                "the action was done, but then: " + failure.getMessage(),
                "do not repeat it; read the page with snap")
            .with("changes", effects.gather());
      }
      changes = effects.gather();
    } else if (waitText != null) {
      throw page.tab()
          .dialog()
          .map(Dialog::failure)
          .orElseGet(Tab::closed)
          .with("changes", changes);
    }
    List<String> lines = new ArrayList<>(changes.lines(!reportsAddress(), !reportsDownload()));
    effects.answered().forEach(dialog -> lines.add("answered a dialog: " + Json.write(dialog)));
    Optional.ofNullable(difference).ifPresent(found -> lines.add(found.text(DIFF_BUDGET)));
    return own.and(
        lines,
        Json.object(
            "changes",
            changes,
            "dialogs",
            effects.answered().isEmpty() ? null : effects.answered(),
            "waited_text",
            waitText,
            "diff",
            difference));
  }

  /** A page that never settles is read as it is. */
  private static List<String> settled(Page page) {
    try {
      return page.by(
          page.deadline().atMost(LONGEST_SETTLING),
          () -> Waits.forStability(page, QUIET, () -> page.tab().traffic().open() == 0));
    } catch (Failure failure) {
      if (failure.code() != ErrorCode.TARGET_TIMEOUT) {
        throw failure;
      }
      return page.withGrace(() -> Waits.lines(page));
    }
  }
}
