package dev.chromecdp.plugin.read;

import dev.chromecdp.addressing.Document;
import dev.chromecdp.addressing.Documents;
import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.PageScript;
import dev.chromecdp.addressing.snapshot.Prose;
import dev.chromecdp.core.Redaction;
import dev.chromecdp.core.Text;
import dev.chromecdp.verbs.Result;
import java.util.Comparator;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * A page's main content, with the figures by which to judge the extraction.
 *
 * @param articleChars how little was found, when {@code text} is the whole page's instead
 */
record Article(
    String text,
    String title,
    String byline,
    String excerpt,
    int chars,
    int totalChars,
    double ratio,
    boolean extracted,
    String format,
    @Nullable String reason,
    @Nullable Integer articleChars)
    implements Result {
  private static final PageScript SCRIPT = PageScript.of(Article.class, "article.js");
  private static final int LONGEST_EXCERPT = 200;

  /** The top document's, or a frame's if only that has one. */
  static Article of(Page page, Prose prose, int least) {
    Function<Document, Article> read =
        document -> of(document.call(SCRIPT, "article"), prose, least);
    return page.steadily(
        () ->
            page.documents()
                .seeingAll(
                    false,
                    () -> {
                      Article top = read.apply(page.documents().top());
                      return top.extracted
                          ? top
                          : page
                              .documents()
                              .askEach(
                                  document ->
                                      document.owner().isPresent() && Documents.isShown(document)
                                          ? read.apply(document)
                                          : top)
                              .stream()
                              .filter(Article::extracted)
                              .max(Comparator.comparingInt(Article::chars))
                              .orElse(top);
                    }));
  }

  private static Article of(JsonNode found, Prose prose, int least) {
    String plain = new Prose(false).of(found.path("content"));
    String whole = found.path("whole").asString();
    int kept = length(plain);
    int total = length(whole);
    String given = found.path("title").asString();
    String title = given.contains("://") ? Redaction.url(given) : given;
    String byline = found.path("byline").asString();
    if (kept < least || kept == 0) {
      return new Article(
          whole,
          title,
          byline,
          "",
          total,
          total,
          1,
          false,
          "text",
          "the main content has %s, and --min-chars is %d"
              .formatted(Text.count(kept, "character"), least),
          kept);
    }
    String text = prose.markdown() ? prose.of(found.path("content")) : plain;
    String lead =
        plain
            .lines()
            .filter(line -> line.length() >= 80)
            .findFirst()
            .orElseGet(() -> plain.replaceAll("\\s+", " "));
    return new Article(
        text,
        title,
        byline,
        Text.cut(lead, LONGEST_EXCERPT),
        length(text),
        total,
        Math.round(1000.0 * kept / Math.max(total, kept)) / 1000.0,
        true,
        prose.markdown() ? "markdown" : "text",
        null,
        null);
  }

  private static int length(String text) {
    return text.codePointCount(0, text.length());
  }

  @Override
  public String forPeople() {
    return text;
  }

  @Override
  public boolean bare() {
    return true;
  }
}
