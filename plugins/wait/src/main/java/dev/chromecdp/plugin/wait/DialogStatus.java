package dev.chromecdp.plugin.wait;

import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Text;
import dev.chromecdp.policy.Access;
import dev.chromecdp.targeting.Dialog;
import dev.chromecdp.targeting.Tab;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import picocli.CommandLine.Command;

@Command(
    name = "dialog status",
    header = "Say whether a native alert, confirm, prompt or beforeunload dialog is up.")
@Examples("dialog status")
public final class DialogStatus implements Verb {
  @Override
  public Access access() {
    return Access.READ;
  }

  @Override
  public Result run(Context context) {
    Instant began = Instant.now();
    Tab tab = context.tab();
    return tab.dialog()
        .map(dialog -> open(dialog, context))
        .orElseGet(() -> none(tab, began, context));
  }

  private static Result open(Dialog dialog, Context context) {
    boolean readable = Dialogs.admitted(dialog, context);
    String message = readable ? dialog.message() : "";
    return Result.of(
        "%s dialog: %s".formatted(dialog.type(), Text.quote(message)),
        "open",
        true,
        "type",
        dialog.type(),
        "message",
        message,
        "default_prompt",
        readable ? Text.cut(dialog.defaultPrompt(), 2000) : "",
        "frame_url",
        context.shown(dialog.frameUrl()),
        "opened_at",
        dialog.openedAt().truncatedTo(ChronoUnit.MILLIS).toString());
  }

  private static Result none(Tab tab, Instant began, Context context) {
    if (Dialogs.silent(tab, context)) {
      Failure suspicion = Dialog.suspected();
      String note = suspicion.getMessage() + ". " + suspicion.hint();
      return Result.of(
          "no dialog is known, but " + note, "open", false, "unresponsive", true, "note", note);
    }
    return Result.of(
        "no dialog is open",
        "open",
        false,
        "note",
        tab.attachedAt().isBefore(began)
            ? null
            : "the tab was not watched before this command; it answers, so no dialog holds it up");
  }
}
