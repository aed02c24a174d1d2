package dev.chromecdp.tests.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.testkit.BrowserTest;
import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class ArticleTest extends BrowserTest {
  private static String resource(String name) throws IOException {
    try (InputStream stream = requireNonNull(ArticleTest.class.getResourceAsStream(name))) {
      return new String(stream.readAllBytes(), UTF_8);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"news", "blog", "docs", "forum", "soup"})
  void theContentIsKeptAndThePageIsUntouched(String layout) throws IOException {
    open(resource(layout + ".html"));
    page(
        "changes = 0, new MutationObserver(() => changes++).observe(document, {subtree: true,"
            + " childList: true, attributes: true})");
    assertEquals(
        resource(layout + ".md").strip(),
        text("text", "--article", "--markdown").replace(site.origin(), ""));
    assertEquals("0", page("changes"));
  }

  @Test
  void theResultSaysWhatWasKept() throws IOException {
    open(resource("news.html"));
    JsonNode found = ok("text", "--article");
    assertEquals("Harbour reopens after storm", found.path("title").asString());
    assertEquals("A. Writer", found.path("byline").asString());
    assertEquals(found.path("text").asString().length(), found.path("chars").asInt());
    assertLacks(found.path("text"), "# ");
    JsonNode whole = ok("text", "--article", "--min-chars", "5000");
    assertFalse(whole.path("extracted").asBoolean());
    assertEquals(found.path("chars"), whole.path("article_chars"));
    assertHas(whole.path("text"), "All rights");
  }

  @Test
  void anArticleInAFrameIsFound() throws IOException {
    site.serve("/inner", resource("soup.html"));
    open("<iframe src=$OTHER/inner></iframe>");
    assertHas(text("text", "--article"), "A walk is");
  }

  @Test
  void flagsThatMakeNoSenseAreRefused() {
    fails(ErrorCode.USAGE, "text");
    fails(ErrorCode.USAGE, "text", "p", "--article");
    fails(ErrorCode.USAGE, "text", "p", "--markdown");
    fails(ErrorCode.USAGE, "text", "p", "--min-chars", "3");
  }
}
