package dev.chromecdp.addressing;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Spelling;
import dev.chromecdp.core.Text;
import dev.chromecdp.targeting.TabInfo;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** Says what is on the page when what was named is not. */
final class Misses {
  private static final int MOST = 5;
  private static final String TAKE_ANOTHER = "run snap again, and use a ref from that";

  private Misses() {}

  /** Adds the elements whose names are nearest to the selector, and the likeliest remedy. */
  static Failure explain(Failure failure, Page page, Selector selector) {
    List<Candidate> near = nearest(page, selector.text());
    String hint = failure.hint();
    if (!selector.reachesEverywhere()
        && matches(
            page,
            new Selector(
                selector.by(),
                selector.text(),
                selector.role(),
                null,
                null,
                selector.inRow(),
                true))) {
      hint = "it is inside a shadow root or a frame; add --pierce";
    } else if (!selector.semantic()
        && near.stream().anyMatch(each -> each.name().equalsIgnoreCase(selector.text()))) {
      hint = "that is a name, not a CSS selector; add --by name";
    } else if (!near.isEmpty()) {
      hint = "give the ref or the exact name of a candidate; " + hint;
    }
    return new Failure(failure.code(), failure.getMessage(), hint).with("candidates", near);
  }

  static Failure unknownRef(Page page, Selector selector) {
    TabInfo tab = page.tab().info(page.deadline());
    String url = page.boundary().shown().apply(tab.url());
    return new Failure(
            ErrorCode.STALE_REF,
            "%s is not a ref of the page that the tab is at now, %s".formatted(selector, url),
            TAKE_ANOTHER)
        .with("url", url);
  }

  /**
   * {@code answer} has what the ref {@code was}, and what its element is {@code now} if it is still
   * there.
   */
  static Failure staleRef(Page page, Selector selector, JsonNode answer) {
    String name = answer.path("was").path("name").asString();
    String was =
        "%s was %s %s"
            .formatted(selector, answer.path("was").path("role").asString(), Text.mention(name));
    if (!answer.has("now")) {
      return new Failure(ErrorCode.STALE_REF, was + ", which has left the page", TAKE_ANOTHER)
          .with("candidates", nearest(page, name));
    }
    Candidate now = Json.as(Candidate.class, answer.path("now"));
    return new Failure(
            ErrorCode.STALE_REF,
            was + ", and is now " + now.line(),
            "use the new ref if that is still what you mean")
        .with("now", now);
  }

  private static boolean matches(Page page, Selector selector) {
    return new Finder(page, selector).matches(1).count() > 0;
  }

  private static List<Candidate> nearest(Page page, String text) {
    Map<String, List<Element>> byName = new LinkedHashMap<>();
    page.documents()
        .askEach(document -> Map.entry(document, document.call(Finder.SCRIPT, "names")))
        .forEach(
            names ->
                names
                    .getValue()
                    .forEach(
                        pair ->
                            byName
                                .computeIfAbsent(pair.path(1).asString(), _ -> new ArrayList<>())
                                .add(names.getKey().element(pair.path(0)))));
    return Spelling.nearest(text, byName.keySet(), MOST).stream()
        .flatMap(name -> byName.getOrDefault(name, List.of()).stream())
        .limit(MOST)
        .map(Element::describe)
        .toList();
  }
}
