package dev.chromecdp.plugin.form;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.chromecdp.addressing.Document;
import dev.chromecdp.addressing.Element;
import dev.chromecdp.addressing.Obstacle;
import dev.chromecdp.addressing.Outcome;
import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.PageScript;
import dev.chromecdp.addressing.input.Delivery;
import dev.chromecdp.addressing.input.Filling;
import dev.chromecdp.addressing.input.Keyboard;
import dev.chromecdp.addressing.input.Stroke;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.settings.Match;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The list of a dropdown that the page draws: it is read, searched, scrolled and closed. */
final class Popup {
  static final PageScript SCRIPT = PageScript.of(Popup.class, "dropdown.js");

  private static final Duration OPENS = Duration.ofMillis(500);
  private static final Duration DRAWN = Duration.ofMillis(120);
  private static final Duration CLOSES = Duration.ofMillis(120);

  /** A search may begin only when the typing has paused, and show no sign of it until then. */
  private static final Duration SEARCHED = Duration.ofMillis(900);

  /** A row that only repeats the search: 'Create "x"', 'No results for x'. */
  private static final Pattern ECHO =
      Pattern.compile("(?i)^(add|create|search for|no (results?|match(es)?|options?))\\b.*");

  private final Document document;
  private final Page page;
  private final Patience patience;
  private @Nullable Search search;

  /** The last search, which the rows may go on showing after it has been taken back. */
  private String typed = "";

  /**
   * @param search the handle of its search box
   * @param partial whether it draws only the rows that are in view
   */
  record View(
      boolean open,
      boolean loading,
      List<Option> options,
      @Nullable Integer search,
      boolean scrolls,
      boolean partial) {}

  private record Search(Element box, String old) {}

  /** The options that fit best, and those to tell the user of if none does. */
  record Found(List<Option> fitting, List<Option> all) {}

  Popup(Document document) {
    this.document = document;
    page = document.page();
    patience = new Patience(page);
  }

  View look() {
    View view = Json.as(View.class, document.call(SCRIPT, "look"));
    return new View(
        view.open, view.loading, real(view.options), view.search, view.scrolls, view.partial);
  }

  Face face() {
    return Json.as(Face.class, document.call(SCRIPT, "face"));
  }

  /** Waits for the list after a click. One that ignores the pointer is opened by the keyboard. */
  boolean awaitOpening(boolean byKeyToo) {
    View view = patience.read(this::look, now -> now.open || now.search != null, OPENS);
    if (view.open || view.search != null) {
      return true;
    }
    return byKeyToo && press("ArrowDown") && patience.read(this::look, View::open, OPENS).open;
  }

  /** Looks for a step among the rows that are drawn, then by searching, then by scrolling. */
  Found find(Choice choice, boolean topLevel) {
    View first = await(choice, DRAWN);
    boolean searchable = topLevel && first.search != null;
    if (choice.filter() != null && first.search == null) {
      throw new Failure(
          ErrorCode.TARGET_NOT_FOUND, "the list has no search box", "leave out --filter");
    }
    if (choice.filter() == null && choice.isSettledBy(first.options)) {
      return new Found(choice.fitting(first.options), first.options);
    }
    View view = first;
    boolean wordy = choice.match() != Match.REGEX && !choice.step().isEmpty();
    if (searchable
        && (choice.filter() != null
            || (wordy && (choice.isLast() || choice.fitting(first.options).isEmpty())))) {
      type(
          new Element(document, requireNonNull(first.search)),
          requireNonNullElse(choice.filter(), choice.step()));
      view = await(choice, SEARCHED);
      // A list may search by something other than its labels.
      if (choice.fitting(view.options).isEmpty()
          && choice.filter() == null
          && !first.options.isEmpty()) {
        unsearch();
        view = patience.read(this::look, now -> now.options.size() >= first.options.size(), OPENS);
      }
    } else if (choice.fitting(first.options).isEmpty() && !first.partial) {
      view = await(choice, SEARCHED);
    }
    List<Option> all =
        view.scrolls && !choice.isSettledBy(view.options)
            ? new Scan(document, this).all(choice)
            : view.options;
    return new Found(choice.fitting(all), all.size() < first.options.size() ? first.options : all);
  }

  /** One attempt at finding the row that now draws an option. */
  Outcome<Element> rowOf(Option option) {
    Predicate<Option> same =
        row ->
            row.label().equals(option.label())
                && row.group().equals(option.group())
                && Objects.equals(row.value(), option.value());
    List<Option> rows =
        look().options.stream().filter(same).filter(row -> !row.disabled()).toList();
    if (rows.isEmpty() && option.offset() != null) {
      document.call(SCRIPT, "reveal", option.offset());
    }
    return rows.isEmpty()
        ? Outcome.blocked(Obstacle.Kind.MISSING, "it has left the list")
        : Outcome.ready(new Element(document, rows.getFirst().handle()));
  }

  /** Takes the search back, and closes the list. */
  void abandon() {
    boolean searched = search != null;
    unsearch();
    close();
    if (searched) {
      document.call(SCRIPT, "blur");
    }
  }

  /** Escape would close a dialog around the field too, so there it is the last resort. */
  void close() {
    Face face = patience.read(this::face, now -> !now.open(), Duration.ZERO, Face::fading);
    if (face.open() && face.modal()) {
      document.call(SCRIPT, "blur");
      face = patience.read(this::face, now -> !now.open(), OPENS, Face::fading);
    }
    if (face.open()
        && press("Escape")
        && patience.read(this::face, now -> !now.open(), CLOSES).open()) {
      document.call(SCRIPT, "blur");
    }
  }

  private View await(Choice choice, Duration quiet) {
    return patience.read(
        this::look,
        view -> !view.loading && choice.isSettledBy(view.options),
        quiet,
        View::loading);
  }

  /** Without the rows that only repeat the search. */
  List<Option> real(List<Option> options) {
    return options.stream()
        .filter(
            option ->
                typed.isEmpty()
                    || option.label().equalsIgnoreCase(typed)
                    || !(option.label().contains('"' + typed + '"')
                        || option.label().contains('“' + typed + '”')
                        || (ECHO.matcher(option.label()).matches()
                            && !ECHO.matcher(typed).matches()
                            && option.label().replaceAll("[.…]+$", "").endsWith(typed))))
        .toList();
  }

  private void type(Element box, String text) {
    typed = text;
    search =
        new Search(box, page.until("the search box", () -> new Filling(page).enter(box, text)));
  }

  private void unsearch() {
    Search made = search;
    search = null;
    if (made != null) {
      Patience.unlessLeft(() -> new Filling(page).enter(made.box, made.old));
    }
  }

  private boolean press(String key) {
    return Outcome.of(document.call(SCRIPT, "guardKey"))
            .then(
                target ->
                    Delivery.guarded(
                        document.element(target.path("handle")),
                        Obstacle.Kind.UNFOCUSED,
                        () -> new Keyboard(page).press(Stroke.parse(key))))
        instanceof Outcome.Ready;
  }
}
