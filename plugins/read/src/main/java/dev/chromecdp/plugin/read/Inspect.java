package dev.chromecdp.plugin.read;

import static java.util.stream.Collectors.joining;

import dev.chromecdp.addressing.Placement;
import dev.chromecdp.addressing.Selector;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.policy.Access;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "inspect",
    header = "Describe an element: its role, name, box, state and styles.",
    description = "Works on a hidden element too, and never scrolls.")
@Examples({"inspect e12", "inspect '#total' --style color --style font-size"})
public final class Inspect implements Verb {
  private static final List<String> USUAL_STYLES =
      List.of(
          "display",
          "visibility",
          "opacity",
          "position",
          "z-index",
          "overflow",
          "pointer-events",
          "cursor",
          "color",
          "background-color",
          "font-family",
          "font-size",
          "font-weight");

  @Parameters(paramLabel = "<selector>", description = Reading.SELECTOR)
  private String selector = "";

  @Option(
      names = "--style",
      paramLabel = "<property>",
      description = "A computed style to give in place of the usual ones. Repeatable.")
  private List<String> styles = new ArrayList<>();

  @Override
  public Access access() {
    return Access.READ;
  }

  @Override
  public void validate(Settings settings) {
    Selector.of(selector, settings);
  }

  @Override
  public Result run(Context context) {
    return Reading.present(
        context,
        selector,
        element ->
            result(
                Facts.of(element, styles.isEmpty() ? USUAL_STYLES : styles),
                Placement.of(element)));
  }

  private static Result result(Facts facts, Placement place) {
    return Result.content(
        facts.words()
            + (facts.enabled() || facts.states().contains("disabled") ? "" : " disabled")
            + "\n"
            + place.box().width()
            + "x"
            + place.box().height()
            + " "
            + place.words()
            + "\n"
            + facts.styles().entrySet().stream()
                .map(style -> style.getKey() + ": " + style.getValue())
                .collect(joining("; ")),
        "ref",
        facts.ref(),
        "role",
        facts.role(),
        "name",
        facts.name(),
        "value",
        facts.value(),
        "states",
        facts.states(),
        "box",
        place.box(),
        "center",
        place.center(),
        "visible",
        place.visible(),
        "enabled",
        facts.enabled(),
        "checked",
        facts.checked(),
        "occluded",
        place.cover() != null,
        "covered_by",
        place.cover(),
        "offscreen",
        place.offscreen() ? true : null,
        "styles",
        facts.styles());
  }
}
