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
import java.util.function.Supplier;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Runs a selector in the documents that it reaches. */
final class Query {
  private final Selector selector;
  private final Map<String, Object> parts;
  private final List<Wanted> texts = new ArrayList<>();
  private List<Map<String, Object>> frameChain = List.of();
  private int runs;

  /** What locate.js said of one document: its best {@code matches}, and their {@code count}. */
  record Answer(Document document, JsonNode json) {}

  Query(Selector selector) {
    this.selector = selector;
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
    String text = selector.text();
    switch (selector.by()) {
      case CSS, CSS_ALL -> parts.put("css", text);
      case ID, XPATH, SEARCH -> parts.put(Values.spelling(selector.by()), text);
      case LOCATOR -> {
        Locator locator = Locator.parse(text);
        parts.put("composite", locator.script());
        texts.addAll(locator.texts());
        frameChain = locator.frameChain();
      }
      case CELL -> {
        int bar = selector.match() == Match.REGEX ? -1 : text.lastIndexOf('|');
        want("cell", text.substring(bar + 1), Match.EXACT);
        parts.putAll(
            Json.object(
                "cellRow",
                bar > 0 ? text.substring(0, bar) : null,
                "loosely",
                selector.match() == null));
      }
      case LABEL -> want("label", text, Match.CONTAINS);
      case NAME, TEXT, PLACEHOLDER, ALT, TITLE, TESTID ->
          want(Values.spelling(selector.by()), text, Match.EXACT);
      case REF, JSPATH -> {}
    }
  }

  /** Each answer has up to {@code most} matches. */
  List<Answer> run(Page page, int most) {
    Documents documents = page.documents();

    if (selector.by() == By.JSPATH) {
      return ScriptPath.find(page, selector.text())
          .map(
              element ->
                  new Answer(
                      element.document(),
                      Json.tree(
                          Map.of(
                              "count",
                              1,
                              "matches",
                              List.of(Map.of("handle", element.handle(), "rank", 0))))))
          .stream()
          .toList();
    }
    if (!selector.reachesEverywhere()) {
      return List.of(locate(documents.top(), parts, most).get());
    }
    // What is dear to see is looked for only once the rest has not been enough.
    return documents.seeingAll(
        runs++ > 0,
        () ->
            frameChain.isEmpty()
                ? documents.askAll(each -> locate(each, parts, most))
                : chained(documents).stream()
                    .map(each -> locate(each, parts, most).get())
                    .toList());
  }

  private void want(String part, String text, Match usual) {
    texts.add(new Wanted(requireNonNullElse(selector.match(), usual), text));
    parts.put(part, texts.getLast());
  }

  private List<Document> chained(Documents documents) {
    List<Document> reached = List.of(documents.top());
    for (Map<String, Object> frame : frameChain) {
      reached =
          reached.stream()
              .flatMap(
                  parent -> {
                    List<Integer> handles =
                        locate(parent, Json.object("semantic", true, "composite", frame), 1000)
                            .get()
                            .json()
                            .path("matches")
                            .valueStream()
                            .map(match -> match.path("handle").asInt())
                            .toList();
                    return documents.inside(parent).stream()
                        .filter(child -> handles.contains(child.owner().handle()))
                        .flatMap(child -> Stream.ofNullable(child.document()));
                  })
              .toList();
    }
    return reached;
  }

  private Supplier<Answer> locate(Document document, Map<String, Object> query, int most) {
    Supplier<JsonNode> first = document.ask(Finder.SCRIPT, "locate", query, most);
    return () -> new Answer(document, judged(first.get(), document, query, most));
  }

  /** Patterns are matched here and not in the page, which is asked again with the verdicts. */
  private JsonNode judged(JsonNode first, Document document, Map<String, Object> query, int most) {
    JsonNode answer = first;
    while (answer.has("unjudged")) {
      document.page().deadline().check("the page's text to hold still");
      for (Wanted text : texts) {
        text.judge(answer.path("unjudged"));
      }
      answer = document.call(Finder.SCRIPT, "locate", query, most);
    }
    if (answer.has("malformed")) {
      throw Failure.usage(
          answer.path("malformed").asString(),
          "mend the selector, or choose how it is read with --by");
    }
    return answer;
  }
}
