package dev.chromecdp.plugin.act;

import dev.chromecdp.addressing.Document;
import dev.chromecdp.addressing.Element;
import dev.chromecdp.addressing.Outcome;
import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.PageScript;
import dev.chromecdp.addressing.Selector;
import dev.chromecdp.addressing.input.Stroke;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.verbs.Action;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;

@Command(
    name = "type",
    header = "Type text key by key, at the end of what a field holds.",
    description =
        "A line break presses Enter, and so does \\n at the very end. After the first key the text"
            + " follows the focus. To replace a value, fill is quicker and reads it back.")
@Examples({"type '#search' 'night trains\\n'", "type --by label 'Digit 1' 482913"})
public final class TypeText extends Action {
  private static final int LONGEST = 100_000;

  @Parameters(
      index = "0",
      paramLabel = "<selector>",
      description = "The field: CSS, a ref from snap, or as --by says.")
  private String selector = "";

  @Parameters(index = "1", paramLabel = "<text>", description = "What to type.")
  private String text = "";

  @Override
  public void validate(Settings settings) {
    Selector.of(selector, settings);
    if (text.length() > LONGEST) {
      throw Failure.usage(
          "the text has %d characters, and type takes %d".formatted(text.length(), LONGEST),
          "use fill, which enters it all at once");
    }
    var _ = strokes();
  }

  @Override
  protected Result act(Context context, Page page) {
    List<Stroke> strokes = strokes();
    page.act(
        Selector.of(selector, context.settings()),
        element ->
            Outcome.of(
                    element.call(
                        Typist.TYPING,
                        "prepare",
                        !strokes.isEmpty() && strokes.getFirst().isCharacter()))
                .then(found -> type(element.document(), found, strokes)));
    return Result.of("typed: " + selector, "typed", selector);
  }

  private static Outcome<Boolean> type(Document document, JsonNode found, List<Stroke> strokes) {
    if (found.has("refusal")) {
      throw new Failure(
          ErrorCode.VALUE_REJECTED,
          found.path("refusal").asString(),
          found.path("hint").asString());
    }
    Element field = document.element(found.path("handle"));
    if (strokes.isEmpty()) {
      document.call(PageScript.engine("guard.js"), "disarm");
      return Outcome.ready(true);
    }
    List<Stroke> all = new ArrayList<>(strokes);
    if (found.has("toEnd")) {
      all.addFirst(Stroke.parse(found.path("toEnd").asString()));
    }
    try (Typist typist = new Typist(document.page(), all, Duration.ZERO)) {
      return typist
          .begin(field)
          .map(
              _ -> {
                typist.type();
                return true;
              });
    }
  }

  /**
   * A shell passes {@code "text\n"} on as a backslash and an n. Elsewhere, as in a path, they stay.
   */
  private List<Stroke> strokes() {
    return Stroke.typing(text.replaceFirst("\\\\n\\z", "\n"));
  }
}
