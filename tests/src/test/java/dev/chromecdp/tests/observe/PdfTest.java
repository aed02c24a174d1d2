package dev.chromecdp.tests.observe;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.testkit.BrowserTest;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class PdfTest extends BrowserTest {
  private String pdf() throws IOException {
    return Files.readString(home.resolve("a.pdf"), ISO_8859_1);
  }

  @Test
  void printsThePagesAskedForOnThePaperAskedFor() throws IOException {
    open("<p style=break-after:page>Leaf".repeat(12));
    JsonNode whole = ok("pdf", "-o", "a.pdf");
    assertEquals(12, whole.path("pages").asInt());
    assertEquals(pdf().length(), whole.path("bytes").asInt());
    assertHas(pdf(), "/MediaBox [0 0 612 792]");
    JsonNode part = ok("pdf", "-o", "a.pdf", "--pages", "1-2,11-", "--paper", "4x6", "--landscape");
    assertEquals(4, part.path("pages").asInt());
    assertHas(pdf(), "/Count 4");
    assertHas(pdf(), "/MediaBox [0 0 432 288]");
    assertHas(new String(run("pdf", "-o", "-").out(), ISO_8859_1), "%%EOF");
  }

  @Test
  void aRefusalLeavesTheOldFile() throws IOException {
    open("<p>x");
    Files.writeString(home.resolve("a.pdf"), "old");
    for (String flag :
        List.of(
            "--pages=9", "--pages=3-1", "--paper=a9", "--margin=1,2", "--margin=20", "--scale=3")) {
      fails(ErrorCode.USAGE, "pdf", "-o", "a.pdf", flag);
    }
    assertEquals("old", pdf());
  }
}
