package dev.chromecdp.addressing.input;

import dev.chromecdp.addressing.Document;
import dev.chromecdp.addressing.Element;
import dev.chromecdp.addressing.Obstacle;
import dev.chromecdp.addressing.Outcome;
import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.PageScript;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Masking;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Replaces what a field holds, reads it back, and puts the old value back if the page refused. */
public final class Filling {
  private static final PageScript FIELD = PageScript.engine("field.js");
  private static final PageScript BOXES = PageScript.engine("boxes.js");
  private static final PageScript VEIL = PageScript.engine("veil.js");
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

  /**
   * {@code shortcut} is the modifier of this platform's editing chords, and {@code partial} says
   * that {@code old} may be only the part that was in view. {@code secret} is said of a password
   * field, and {@code masked} of a value that is a secret in any field. {@code heard} says that the
   * page may answer the text with script. To wait for that is to wait for a frame, so where frames
   * are slow we ask whether it listens at all. {@code judged} says that the page has just turned
   * out to listen for the focus leaving, and is answered while the text is on its way.
   */
  private record Field(
      Element element,
      Kind kind,
      boolean secret,
      boolean masked,
      String shortcut,
      String old,
      boolean partial,
      String expected,
      boolean heard,
      CompletableFuture<Boolean> judged) {}

  public Filling(Page page) {
    this.page = page;
    keyboard = new Keyboard(page);
  }

  /**
   * One attempt. Its value is what the field now holds, masked if that is a password or a secret. A
   * secret is dealt out over a row of one-character boxes, since no other verb can type it.
   */
  public Outcome<String> fill(Element element, String text) {
    String value = text.replace("\r\n", "\n");
    if (!Masking.finds(value)) {
      return fill(element, value, null);
    }
    JsonNode boxes = element.call(BOXES, "singleBoxes");
    if (boxes.size() != value.length()) {
      return fill(element, value, value);
    }
    Outcome<String> outcome = Outcome.ready("");
    for (int i = 0; i < boxes.size(); i++) {
      Element box = element.document().element(boxes.get(i));
      String character = value.substring(i, i + 1);
      outcome = outcome.then(_ -> fill(box, character, value));
    }
    return outcome;
  }

  private Outcome<String> fill(Element element, String value, @Nullable String secret) {
    return prepare(element, value, secret, true)
        .then(
            field ->
                write(field, value).map(reading -> page.withGrace(() -> confirm(field, reading))));
  }

  /** One attempt at entering a search, which is not read back. Its value is what was there. */
  public Outcome<String> enter(Element element, String text) {
    return prepare(element, text, false).then(field -> write(field, text).map(_ -> field.old()));
  }

  /** A value that is {@code whole} is one that the page may judge, as the focus leaves. */
  private static Outcome<Field> prepare(Element element, String value, boolean whole) {
    return prepare(element, value, Masking.finds(value) ? value : null, whole);
  }

  private static Outcome<Field> prepare(
      Element element, String value, @Nullable String secret, boolean whole) {
    Document document = element.document();
    Hearing hearing = new Hearing(document);
    Supplier<JsonNode> prepared =
        document.ask(FIELD, "prepare", element, value, secret, whole, hearing.knownForLeaving());
    hearing.askAhead();
    return Outcome.of(prepared.get())
        .map(
            found -> {
              if (found.has("refusal")) {
                throw new Failure(
                    ErrorCode.VALUE_REJECTED,
                    found.path("refusal").asString(),
                    found.path("hint").asString());
              }
              int depth = found.path("depth").asInt();
              boolean heard = !found.path("vast").asBoolean() || hearing.forText(depth);
              return new Field(
                  document.element(found.path("handle")),
                  Values.choice(Kind.class, found.path("kind").asString()),
                  found.path("secret").asBoolean(),
                  secret != null,
                  found.path("shortcut").asString(),
                  found.path("old").asString(),
                  found.path("partial").asBoolean(),
                  found.path("expected").asString(value),
                  heard,
                  heard && found.path("mayBeJudged").asBoolean()
                      ? hearing.forLeaving(depth)
                      : CompletableFuture.completedFuture(false));
            });
  }

  /**
   * The field has the focus, and its guard is armed. Gives the call that reads it back, if that
   * could go ahead of the text: on a large page, the frame that follows the text would hold it up.
   */
  private Outcome<Optional<CompletableFuture<JsonNode>>> write(Field field, String value) {
    List<CompletableFuture<JsonNode>> reading = new ArrayList<>();
    return Delivery.guarded(
            field.element(),
            Obstacle.Kind.UNFOCUSED,
            field.kind() == Kind.TYPED && !value.isEmpty(),
            () -> {
              if (field.kind() == Kind.EDITOR) {
                keyboard.press(Stroke.parse(field.shortcut() + "+a"));
              }
              // The script enters what trusted input cannot, or could only slowly, and gives the
              // rest.
              boolean helped = field.kind() != Kind.TYPED || value.contains("\n");
              JsonNode rest =
                  helped ? field.element().call(FIELD, "enterBulk", value) : Json.tree(value);
              if (rest.isString() && rest.asString().isEmpty()) {
                keyboard.press(Stroke.parse(field.kind() == Kind.EDITOR ? "Backspace" : "Delete"));
              } else if (rest.isString() && field.kind() == Kind.TYPED) {
                reading.add(field.element().document().send(FIELD, "awaitText", field.heard()));
                page.await(keyboard.text(rest.asString()));
              } else if (rest.isString()) {
                keyboard.insert(rest.asString());
              }
            })
        .map(_ -> reading.stream().findFirst());
  }

  private String confirm(Field field, Optional<CompletableFuture<JsonNode>> reading) {
    String expected = field.expected();
    String old = field.old();
    String held;
    try {
      Document document = field.element().document();
      held = read(field, reading);
      if (page.await(field.judged())) {
        held = document.call(FIELD, "leave").asString();
      }
      page.heard(document);
      if (!holds(field, expected, held)) {
        String left = document.call(FIELD, "onLeaving").asString();
        if (left.equals("moved")
            || (left.equals("changed") && !held.equals(old) && Fidelity.restates(expected, held))) {
          return shown(field, held);
        }
        held = left.equals("changed") ? held : read(field, true);
      }
      if (field.kind() == Kind.EDITOR && !holds(field, expected, held) && showsBothEnds(field)) {
        return shown(field, expected);
      }
    } catch (Failure failure) {
      if (Effects.isSequel(failure)) {
        return shown(field, expected); // The page took the value and acted on it.
      }
      throw failure;
    }
    if (holds(field, expected, held)) {
      if (field.masked() && !held.equals(expected) && Masking.add(held)) {
        field.element().document().call(VEIL, "remember", held); // As the page has reformatted it.
      }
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

  /** An editor draws only the lines in view, so a long text is read at its start and at its end. */
  private boolean showsBothEnds(Field field) {
    String whole = Fidelity.unspaced(field.expected());
    boolean mac = field.shortcut().equals("cmd");
    Predicate<String> starts = part -> Fidelity.beginAlike(whole, part);
    Predicate<String> ends = part -> Fidelity.beginAlike(reversed(whole), reversed(part));
    return inView(field).filter(ends).isPresent()
        && press(field, mac ? "cmd+ArrowUp" : "ctrl+Home")
        && inView(field).filter(starts).isPresent()
        && press(field, mac ? "cmd+ArrowDown" : "ctrl+End");
  }

  private static Optional<String> inView(Field field) {
    return field.element().call(FIELD, "partInView").stringValueOpt().map(Fidelity::unspaced);
  }

  private static String reversed(String text) {
    return new StringBuilder(text).reverse().toString();
  }

  private boolean restore(Field field, String old) {
    try {
      // Undoing keeps the formatting and the lines out of view, which the old text has not.
      if (field.kind() == Kind.EDITOR
          && press(field, field.shortcut() + "+z")
          && read(field, true).equals(old)) {
        return true;
      }
      if (field.kind() == Kind.EDITOR && field.partial()) {
        return false;
      }
      Element element =
          field.element().document().element(field.element().document().call(FIELD, "latest"));
      return prepare(element, old, true).then(again -> write(again, old))
              instanceof Outcome.Ready<Optional<CompletableFuture<JsonNode>>>(var reading)
          && holds(field, old, read(field, reading));
    } catch (Failure _) {
      return false;
    }
  }

  private boolean press(Field field, String keys) {
    return Outcome.of(field.element().call(FIELD, "prepare", ""))
            .then(
                _ ->
                    Delivery.guarded(
                        field.element(),
                        Obstacle.Kind.UNFOCUSED,
                        () -> keyboard.press(Stroke.parse(keys))))
        instanceof Outcome.Ready;
  }

  /** One reading at a time: each would take the other's timers for the page's. */
  private String read(Field field, Optional<CompletableFuture<JsonNode>> reading) {
    return reading
        .flatMap(reply -> field.element().document().read(page.await(reply)).stringValueOpt())
        .orElseGet(() -> read(field, false));
  }

  private static String read(Field field, boolean patiently) {
    return field.element().document().call(FIELD, "readBack", patiently).asString();
  }

  private static boolean holds(Field field, String expected, String held) {
    if (field.secret()) {
      return expected.equals(held);
    }
    // In code and prose every mark counts, and "1.0" is not "1".
    boolean prose = field.kind() == Kind.EDITOR || expected.contains("\n");
    return prose
        ? Fidelity.unspaced(expected).equals(Fidelity.unspaced(held))
        : Fidelity.same(expected, held);
  }

  private static String shown(Field field, String value) {
    if (field.masked()) {
      return value.isEmpty() ? "" : Masking.MARK;
    }
    return field.secret() ? MASK.repeat(value.codePointCount(0, value.length())) : value;
  }
}
