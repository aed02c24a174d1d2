package dev.chromecdp.addressing;

import static java.util.Objects.requireNonNullElse;

import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.settings.By;
import dev.chromecdp.core.settings.Match;
import dev.chromecdp.core.settings.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** A selector in the form that locate.js takes. */
final class Query {
  private final Map<String, Object> parts;
  private final List<Wanted> texts = new ArrayList<>();

  Query(Selector selector) {
    parts =
        Json.object(
            "semantic",
            selector.semantic(),
            "pierce",
            selector.pierce(),
            "role",
            selector.role(),
            "inRow",
            selector.inRow());
    switch (selector.by()) {
      case CSS, CSS_ALL -> parts.put("css", selector.text());
      case ID, XPATH -> parts.put(Values.spelling(selector.by()), selector.text());
      default -> {
        texts.add(
            new Wanted(
                requireNonNullElse(
                    selector.match(), selector.by() == By.LABEL ? Match.CONTAINS : Match.EXACT),
                selector.text()));
        parts.put(Values.spelling(selector.by()), texts.getLast());
      }
    }
  }

  /** The document's best matches, up to {@code most} of them, and how many there are. */
  JsonNode runIn(Document document, int most) {
    parts.put("most", most);
    JsonNode answer = document.call(Finder.SCRIPT, "locate", parts);
    while (answer.has("unjudged")) {
      document.page().deadline().check("the page's text to hold still");
      for (Wanted text : texts) {
        text.judge(answer.path("unjudged"));
      }
      answer = document.call(Finder.SCRIPT, "locate", parts);
    }
    if (answer.has("malformed")) {
      throw Failure.usage(
          answer.path("malformed").asString(),
          "mend the selector, or choose how it is read with --by");
    }
    return answer;
  }
}
