package dev.chromecdp.plugin.form;

import static java.util.Objects.requireNonNull;

import dev.chromecdp.addressing.Document;
import dev.chromecdp.addressing.Element;
import dev.chromecdp.addressing.Obstacle;
import dev.chromecdp.addressing.Outcome;
import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.input.Button;
import dev.chromecdp.addressing.input.Point;
import dev.chromecdp.addressing.input.Pointer;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Text;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Chooses in a dropdown that the page draws, as a person does, and checks that the choice took. */
final class Dropdown {
  private static final Duration ANSWER = Duration.ofMillis(700);
  private static final Duration ROW_RETURNS = Duration.ofSeconds(5);

  private final Control control;
  private final Document document;
  private final Page page;
  private final Pointer pointer;
  private final Popup popup;

  /** The labels that have been chosen, one for each level. */
  private final List<String> path = new ArrayList<>();

  /**
   * @param standing whether it is a list that is always open
   * @param handle what to click to open it
   */
  private record Start(boolean standing, boolean open, boolean button, Face face, int handle) {}

  private record Row(String label, boolean toggles, boolean command, boolean expanded) {}

  /** A row, and what the field showed just before it was clicked, if it had to be. */
  private record Click(Row row, @Nullable Face before) {}

  Dropdown(Control control, Pointer pointer) {
    this.control = control;
    this.pointer = pointer;
    document = control.element().document();
    page = document.page();
    popup = new Popup(document);
  }

  /** One attempt at opening it. From there on, it goes to the end. */
  Outcome<Choosing.Chosen> choose(Choice choice) {
    try {
      return Outcome.of(control.element().call(Popup.SCRIPT, "begin"))
          .map(start -> Json.as(Start.class, start))
          .then(start -> start.open ? Outcome.ready(start) : open(start).map(_ -> start))
          .map(
              start ->
                  new Choosing.Chosen(
                      start.button ? "menu" : "prompt", choice.text(), finish(start, choice)));
    } finally {
      var _ = document.send(Popup.SCRIPT, "end");
    }
  }

  private Outcome<Point> open(Start start) {
    return pointer.click(new Element(document, start.handle), Button.LEFT, 1);
  }

  private String finish(Start start, Choice choice) {
    try {
      if (!start.open && !popup.awaitOpening(control.kind() != Control.Kind.OTHER)) {
        throw control.isNo(
            "a dropdown: it was clicked, and no list opened",
            "name the control that opens the list");
      }
      follow(start, choice);
    } catch (Failure failure) {
      if (!start.standing && failure.code() != ErrorCode.CANCELLED) {
        tidily(popup::abandon);
      }
      throw failure;
    }
    if (!start.standing) {
      tidily(popup::close);
    }
    return String.join(" > ", path);
  }

  private void follow(Start start, Choice choice) {
    Popup.Found found = popup.find(choice, path.isEmpty());
    boolean simple = path.isEmpty() && choice.isLast();
    // A list of several choices may leave out those that have been made.
    if (simple
        && !choice.isSettledBy(found.fitting())
        && start.face.draws(choice.step())
        && found.fitting().stream().noneMatch(each -> each.label().equalsIgnoreCase(choice.step()))
        && !start.button) {
      tidily(popup::abandon);
      path.add(choice.step());
      return;
    }
    Option option = choice.only(found.fitting(), found.all());
    path.add(option.label());
    if (!choice.isLast() && choice.whole(List.of(option)).isEmpty()) {
      onRow(
          option,
          (element, row) -> {
            element.call(Popup.SCRIPT, "descend");
            return row.expanded
                ? Outcome.ready(true)
                : pointer.click(element, Button.LEFT, 1).map(_ -> true);
          });
      follow(start, choice.rest());
      return;
    }
    boolean shown =
        simple
            && (start.face.draws(option.label())
                || (option.chosen() && (start.standing || start.face.mentions(option.label()))));
    Click click =
        onRow(
            option,
            (element, row) -> {
              if (!row.command && (shown || (option.chosen() && row.toggles))) {
                return Outcome.ready(new Click(row, null));
              }
              Face before = popup.face();
              return pointer.click(element, Button.LEFT, 1).map(_ -> new Click(row, before));
            });
    if (click.before == null) {
      if (!start.standing) {
        tidily(popup::abandon);
      }
    } else if (!page.withGrace(
        () -> Patience.unlessLeft(() -> took(start, option, click, found.all())).orElse(true))) {
      throw Choosing.notTaken(option);
    }
  }

  /** Acts on an option's row once the pointer is on it, and it is still that option's. */
  private <T> T onRow(Option option, BiFunction<Element, Row, Outcome<T>> action) {
    return page.by(
        page.deadline().atMost(ROW_RETURNS),
        () ->
            page.until(
                "the option " + Text.mention(option.label()),
                () ->
                    popup
                        .rowOf(option)
                        .then(element -> pointer.hover(element).map(_ -> element))
                        .then(
                            element -> {
                              Row row = Json.as(Row.class, element.call(Popup.SCRIPT, "examine"));
                              return row.label.equals(option.label())
                                  ? action.apply(element, row)
                                  : Outcome.blocked(Obstacle.Kind.MOVING, "");
                            })));
  }

  private boolean took(Start start, Option option, Click click, List<Option> all) {
    Face before = requireNonNull(click.before);
    List<Option> others =
        all.stream().filter(each -> !each.label().equals(option.label())).toList();
    boolean command = click.row.command && (start.button || control.kind() == Control.Kind.OTHER);
    Predicate<Face> agrees =
        face ->
            face.gone()
                || (command && !face.open())
                || face.shows(option, path, start.face, before, others);
    Patience patience = new Patience(page);
    Face first = patience.read(popup::face, agrees, ANSWER);
    if (agrees.test(first)) {
      boolean onlyTyped = first.holds(option.label()) && !first.draws(option.label());
      return command
          || agrees.test(
              Json.as(
                  Face.class,
                  document.call(Popup.SCRIPT, onlyTyped ? "faceOnLeaving" : "lastingFace")));
    }
    // A menu that stays has run the command, unless it has gone on to another level.
    if (command) {
      return !click.row.expanded && first.rows() == before.rows();
    }
    return !start.standing && !popup.face().open() && isMarkedOnReopening(start, option);
  }

  /** A button such as "Sort by" says nothing of its value, which only its list shows. */
  private boolean isMarkedOnReopening(Start start, Option option) {
    page.until(control.mention(), () -> open(start));
    Predicate<Face> marks = face -> face.marked().contains(option.label());
    return marks.test(new Patience(page).read(popup::face, marks, ANSWER));
  }

  /** A failure to tidy up must not hide how the choice went. */
  private void tidily(Runnable work) {
    try {
      page.withGrace(
          () -> {
            work.run();
            return true;
          });
    } catch (Failure _) {
      // The list stays open.
    }
  }
}
