package dev.chromecdp.plugin.form;

import dev.chromecdp.addressing.Element;
import dev.chromecdp.addressing.Outcome;
import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.input.Button;
import dev.chromecdp.addressing.input.Pointer;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import java.time.Duration;
import java.util.Set;
import java.util.function.Supplier;
import tools.jackson.databind.JsonNode;

/** Brings a checkbox, a switch or a radio button into a state, by clicking it if it is not. */
final class Checking {
  /** A control may change only when its server has agreed. */
  private static final Duration ANSWER = Duration.ofMillis(900);

  private final Page page;
  private final Pointer pointer;

  Checking(Page page) {
    this.page = page;
    pointer = new Pointer(page, Set.of());
  }

  /** One attempt. Its value is whether anything had to change. */
  Outcome<Boolean> set(Control control, boolean checked) {
    if (control.kind() != Control.Kind.TOGGLE) {
      throw control.isNo(
          "a checkbox, a switch or a radio button", "name the control or its label, or use click");
    }
    Element toggle = control.element();
    JsonNode before = toggle.call(Control.SCRIPT, "watchToggle");
    String was = before.path("state").asString();
    String wanted = String.valueOf(checked);
    if (was.equals(wanted)) {
      return Outcome.ready(false);
    }
    if (!checked && before.path("radio").asBoolean()) {
      throw new Failure(
          ErrorCode.VALUE_REJECTED,
          "a radio button cannot be unchecked",
          "check another one of its group");
    }
    Element surface = toggle.document().element(before.path("handle"));
    return pointer
        .click(surface, Button.LEFT, 1)
        .map(
            _ -> {
              String now = after(toggle, was);
              // From "mixed", a click goes whichever way the page likes.
              if (!was.equals("mixed") || !now.equals(String.valueOf(!checked))) {
                return confirm(now, wanted);
              }
              page.until(control.mention(), () -> pointer.click(surface, Button.LEFT, 1));
              return confirm(after(toggle, now), wanted);
            });
  }

  private String after(Element toggle, String was) {
    Supplier<String> state = () -> toggle.document().call(Control.SCRIPT, "toggled").asString();
    return Patience.unlessLeft(
            () ->
                page.withGrace(
                    () -> new Patience(page).read(state, now -> !now.equals(was), ANSWER)))
        .orElseGet(
            () -> {
              // The page is asking whether to go on, so the state is not known yet.
              page.tab()
                  .dialog()
                  .ifPresent(
                      dialog -> {
                        throw dialog.failure();
                      });
              return "gone";
            });
  }

  private static boolean confirm(String state, String wanted) {
    if (state.equals(wanted) || state.equals("gone")) {
      return true;
    }
    throw new Failure(
            ErrorCode.VALUE_REJECTED,
            "it was clicked, and the page left it "
                + switch (state) {
                  case "true" -> "checked";
                  case "false" -> "unchecked";
                  default -> state;
                },
            "read the page with snap: it may say why, or be asking for a confirmation")
        .with("checked", state.equals("true"));
  }
}
