package dev.chromecdp.addressing.input;

import dev.chromecdp.addressing.Element;
import dev.chromecdp.addressing.Obstacle;
import dev.chromecdp.addressing.Outcome;
import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.PageScript;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.Values;
import tools.jackson.databind.JsonNode;

/** Replaces what a field holds, reads it back, and puts the old value back if the page refused. */
public final class Filling {
  private static final PageScript FIELD = PageScript.engine("field.js");
  private static final String MASK = "•";

  private final Page page;
  private final Keyboard keyboard;

  /** How text gets into a field. */
  private enum Kind {
    /** An input or a textarea, which takes trusted text. */
    TYPED,
    /** A date, time, range or colour, for which the browser has no trusted input. */
    PICKED,
    /** A rich or code editor, which has its own idea of what is selected. */
    EDITOR
  }

  /** {@code shortcut} is the modifier of this platform's editing chords. */
  private record Field(Element element, Kind kind, boolean secret, String shortcut) {}

  public Filling(Page page) {
    this.page = page;
    keyboard = new Keyboard(page);
  }

  /** One attempt. Its value is what the field now holds, masked if that is a password. */
  public Outcome<String> fill(Element element, String text) {
    String value = text.replace("\r\n", "\n");
    return Outcome.of(element.call(FIELD, "prepare", value))
        .then(
            found -> {
              if (found.has("refusal")) {
                throw new Failure(
                    ErrorCode.VALUE_REJECTED,
                    found.path("refusal").asString(),
                    found.path("hint").asString());
              }
              Field field =
                  new Field(
                      element.document().element(found.path("handle")),
                      Values.choice(Kind.class, found.path("kind").asString()),
                      found.path("secret").asBoolean(),
                      found.path("shortcut").asString());
              return write(field, value)
                  .map(
                      _ ->
                          page.withGrace(
                              () ->
                                  confirm(
                                      field,
                                      found.path("expected").asString(value),
                                      found.path("old").asString())));
            });
  }

  /** The field has the focus, and its guard is armed. */
  private Outcome<Boolean> write(Field field, String value) {
    return Delivery.guarded(
        field.element(),
        Obstacle.Kind.UNFOCUSED,
        () -> {
          if (field.kind() == Kind.EDITOR) {
            keyboard.press(Stroke.parse(field.shortcut() + "+a"));
          }
          // The script enters what trusted input cannot, or could only slowly, and gives the rest.
          boolean helped = field.kind() != Kind.TYPED || value.contains("\n");
          JsonNode rest =
              helped ? field.element().call(FIELD, "enterBulk", value) : Json.tree(value);
          if (rest.isString() && rest.asString().isEmpty()) {
            keyboard.press(Stroke.parse(field.kind() == Kind.EDITOR ? "Backspace" : "Delete"));
          } else if (rest.isString()) {
            keyboard.insert(rest.asString());
          }
        });
  }

  private String confirm(Field field, String expected, String old) {
    String held;
    try {
      held = read(field, false);
      held = holds(field, expected, held) ? held : read(field, true);
    } catch (Failure failure) {
      if (Effects.isSequel(failure)) {
        return shown(field, expected); // The page took the value and acted on it.
      }
      throw failure;
    }
    if (holds(field, expected, held)) {
      return shown(field, held);
    }
    boolean restored = held.equals(old) || restore(field, old);
    throw new Failure(
            ErrorCode.VALUE_REJECTED,
            "the page did not take the value: the field held %s afterwards, and %s"
                .formatted(
                    Text.mention(shown(field, held)),
                    restored ? "has its old value" : "its old value could not be put back"),
            "give the value in the form that the field expects; if it needs single keys, use type")
        .with("held", Text.cut(shown(field, held), 2000))
        .with("restored", restored);
  }

  private boolean restore(Field field, String old) {
    if (field.kind() == Kind.EDITOR
        && Outcome.of(field.element().call(FIELD, "prepare", old)) instanceof Outcome.Ready) {
      // Undoing keeps the formatting, which the old text has not.
      Delivery.guarded(
          field.element(),
          Obstacle.Kind.UNFOCUSED,
          () -> keyboard.press(Stroke.parse(field.shortcut() + "+z")));
      if (read(field, true).equals(old)) {
        return true;
      }
    }
    Outcome.of(field.element().call(FIELD, "prepare", old))
        .then(found -> found.has("refusal") ? Outcome.ready(false) : write(field, old));
    return holds(field, old, read(field, false));
  }

  private static String read(Field field, boolean patiently) {
    return field.element().document().call(FIELD, "readBack", patiently).asString();
  }

  private static boolean holds(Field field, String expected, String held) {
    return field.secret() ? expected.equals(held) : Fidelity.same(expected, held);
  }

  private static String shown(Field field, String value) {
    return field.secret() ? MASK.repeat(value.codePointCount(0, value.length())) : value;
  }
}
