package dev.chromecdp.plugin.act;

import dev.chromecdp.addressing.Detached;
import dev.chromecdp.addressing.Element;
import dev.chromecdp.addressing.Obstacle;
import dev.chromecdp.addressing.Outcome;
import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.Selector;
import dev.chromecdp.addressing.input.Effects;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.verbs.Action;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;

@Command(name = "focus", header = "Give an element the keyboard's focus, without a click.")
@Examples({"focus '#search'", "focus --by label Email"})
public final class Focus extends Action {
  @Parameters(
      paramLabel = "<selector>",
      description = "The element: CSS, a ref from snap, or as --by says.")
  private String selector = "";

  @Override
  public void validate(Settings settings) {
    Selector.of(selector, settings);
  }

  @Override
  protected Result act(Context context, Page page) {
    page.act(Selector.of(selector, context.settings()), Focus::attempt);
    Optional<Focused> focused = Focused.afterwards(page);
    String words = focused.map(Focused::words).orElse(selector);
    return Result.of(
        "focused: " + words, "focused", words, "focused_id", focused.map(Focused::id).orElse(null));
  }

  private static Outcome<JsonNode> attempt(Element element) {
    Page page = element.document().page();
    page.dispatching(element.document().realm().frameId());
    Outcome<JsonNode> outcome = Outcome.ready(Json.tree(true));
    try {
      outcome = Outcome.of(element.call(Focused.KEYS, "keepFocus"));
    } catch (Failure failure) {
      if (failure instanceof Detached) {
        outcome = Outcome.blocked(Obstacle.Kind.DETACHED, "");
      } else if (!Effects.isSequel(failure)) {
        throw failure;
      }
    }
    if (outcome instanceof Outcome.Blocked) {
      page.withheld();
    }
    return outcome;
  }
}
