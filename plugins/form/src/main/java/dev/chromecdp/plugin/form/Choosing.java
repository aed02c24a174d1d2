package dev.chromecdp.plugin.form;

import static java.util.Objects.requireNonNull;

import dev.chromecdp.addressing.Detached;
import dev.chromecdp.addressing.Element;
import dev.chromecdp.addressing.Outcome;
import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.input.Effects;
import dev.chromecdp.addressing.input.Filling;
import dev.chromecdp.addressing.input.Pointer;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Text;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** Chooses an option in any kind of list. */
final class Choosing {
  /** The options of one list may follow from the choice in another. */
  private static final Duration OPTIONS_ARRIVE = Duration.ofMillis(700);

  private final Page page;
  private final Pointer pointer;

  /** {@code selected} echoes what was asked for, and {@code label} is the option's own. */
  record Chosen(String widget, String selected, String label) {}

  Choosing(Page page) {
    this.page = page;
    pointer = new Pointer(page, Set.of());
  }

  /** One attempt. */
  Outcome<Chosen> choose(Control control, Choice choice) {
    Element field = control.element();
    return switch (control.kind()) {
      case NATIVE ->
          find(field, choice)
              .map(
                  option -> {
                    selectNatively(field, option);
                    boolean oneLabel = option.label().equalsIgnoreCase(choice.text());
                    return new Chosen(
                        "native-select",
                        oneLabel ? choice.text() : choice.steps().getLast(),
                        option.label());
                  });
      case SUGGESTING ->
          find(field, choice)
              .then(option -> new Filling(page).fill(field, requireNonNull(option.value())))
              .map(held -> new Chosen("prompt", choice.text(), held));
      case RADIOS ->
          find(field, choice)
              .then(
                  option ->
                      new Checking(page)
                          .set(Control.of(new Element(field.document(), option.handle())), true)
                          .map(_ -> new Chosen("radio-group", choice.text(), option.label())));
      case TOGGLE -> throw control.isNo("a list", "use check, or name the group of radio buttons");
      case DROPDOWN, PROMPT, TEXT, OTHER -> new Dropdown(control, pointer).choose(choice);
    };
  }

  private Outcome<Option> find(Element field, Choice choice) {
    Supplier<Outcome<List<Option>>> read =
        () ->
            Outcome.of(field.call(Control.SCRIPT, "options"))
                .map(options -> Json.listOf(Option.class, options));
    return new Patience(page)
        .read(
            read,
            now ->
                !(now instanceof Outcome.Ready<List<Option>>(var options))
                    || !choice.whole(options).isEmpty(),
            OPTIONS_ARRIVE)
        .map(options -> choice.only(choice.whole(options), options));
  }

  private void selectNatively(Element field, Option option) {
    if (option.chosen()) {
      return;
    }
    Element entry = new Element(field.document(), option.handle());
    page.dispatching(field.document().realm().frameId());
    boolean kept;
    try {
      kept = page.withGrace(() -> field.call(Control.SCRIPT, "choose", entry).asBoolean());
    } catch (Detached unsent) {
      page.withheld();
      throw unsent;
    } catch (Failure failure) {
      if (!Effects.isSequel(failure)) {
        throw failure;
      }
      return;
    }
    if (!kept) {
      throw notTaken(option);
    }
  }

  static Failure notTaken(Option option) {
    return new Failure(
        ErrorCode.VALUE_REJECTED,
        "%s was chosen, and the field does not show it".formatted(Text.mention(option.label())),
        "read the page with snap; if the option opens another level, give the whole path: 'A > B'");
  }
}
