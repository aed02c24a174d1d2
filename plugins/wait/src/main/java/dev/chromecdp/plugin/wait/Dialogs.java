package dev.chromecdp.plugin.wait;

import static java.util.Objects.requireNonNullElse;

import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.input.Changes;
import dev.chromecdp.addressing.input.Effects;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.DialogAnswer;
import dev.chromecdp.core.settings.Values;
import dev.chromecdp.targeting.Dialog;
import dev.chromecdp.targeting.Realm;
import dev.chromecdp.targeting.Tab;
import dev.chromecdp.transport.Session;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Result;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Answers the dialog that is up, and follows what the page does next. */
final class Dialogs {
  private static final Duration BRIEFLY = Duration.ofSeconds(1);

  private Dialogs() {}

  static Result answer(Context context, DialogAnswer answer, @Nullable String text) {
    Tab tab = context.tab();
    Dialog dialog = tab.dialog().orElseThrow(() -> none(tab, context));
    boolean accept = answer == DialogAnswer.ACCEPT;
    boolean admitted = admitted(dialog, context);
    if (accept && !admitted) {
      context.policy().requirePage(dialog.frameUrl());
    }
    Page page = context.page();
    Changes changes;
    try (Effects effects = new Effects(page)) {
      page.deadline().check("the moment to answer");
      page.deadline()
          .await(
              tab.answer(dialog, answer, requireNonNullElse(text, ""))
                  .exceptionally(
                      _ -> {
                        throw none();
                      }),
              "the browser to close the dialog");

      resume(page, dialog);
      changes = effects.gather();
    }
    String message = admitted ? dialog.message() : "";
    boolean prompt = dialog.type().equals("prompt");
    List<String> lines = new ArrayList<>(changes.lines(true, true));
    lines.addFirst(
        "%sed the %s dialog%s"
            .formatted(
                Values.spelling(answer),
                dialog.type(),
                message.isEmpty() ? "" : ": " + Text.mention(message)));
    return Result.of(
        String.join("\n", lines),
        "handled",
        true,
        "action",
        answer,
        "type",
        dialog.type(),
        "message",
        message,
        "text",
        prompt ? text : null,
        "text_ignored",
        (text != null && !prompt) ? true : null,
        "changes",
        changes);
  }

  /** Whether the policy lets the frame that opened it be read. A blank frame counts as its page. */
  static boolean admitted(Dialog dialog, Context context) {
    return !dialog.frameUrl().startsWith("http") || context.policy().admits(dialog.frameUrl());
  }

  /** Whether a dialog that we were not told of may be up. */
  static boolean silent(Tab tab, Context context) {
    return !tab.heardBy(context.deadline().atMost(BRIEFLY));
  }

  /** Waits for the script that was held up to end, or to open its next dialog. */
  private static void resume(Page page, Dialog dialog) {
    Tab tab = page.tab();
    Session session =
        tab.frames()
            .present(dialog.frameId(), Realm.MAIN)
            .map(Realm::session)
            .orElse(tab.session());
    try {
      page.dispatching(dialog.frameId());
      var _ = tab.poll(session.send("Runtime.evaluate", "expression", "0"), page.deadline());
    } catch (Failure failure) {
      if (!Effects.isSequel(failure)) {
        throw failure;
      }
    }
  }

  private static Failure none(Tab tab, Context context) {
    if (!silent(tab, context)) {
      return none();
    }
    Failure suspicion = Dialog.suspected();
    return new Failure(
            ErrorCode.TARGET_NOT_FOUND,
            "no dialog is known, but " + suspicion.getMessage(),
            suspicion.hint())
        .with("dialog", "none")
        .with("unresponsive", true);
  }

  private static Failure none() {
    return new Failure(
            ErrorCode.TARGET_NOT_FOUND,
            "no native dialog is open",
            "a dialog that is part of the page shows in snap; click its buttons")
        .with("dialog", "none");
  }
}
