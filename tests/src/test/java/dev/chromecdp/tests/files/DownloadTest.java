package dev.chromecdp.tests.files;

import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.net.httpserver.HttpExchange;
import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.testkit.BrowserTest;
import dev.chromecdp.testkit.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class DownloadTest extends BrowserTest {
  /** Stands for the person's downloads folder. */
  @TempDir Path theirs = Path.of("");

  @BeforeEach
  void serveAFile() {
    chromium.send(
        "Browser.setDownloadBehavior", "behavior", "allow", "downloadPath", theirs.toString());
    site.serve("/file", exchange -> attach(exchange, "report.csv"));
  }

  @AfterEach
  void restoreTheFolder() {
    chromium.send("Browser.setDownloadBehavior", "behavior", "default");
  }

  @Test
  void everyKindOfDownloadEndsInTheWorkingDirectory() throws IOException {
    site.serve("/inner", "<a href=/file>Framed</a> <a href=/file target=_blank>Framed tab</a>");
    open(
        """
        <a href=/file>Link</a> <a href=/file target=_blank>Tab</a> <a href=/file download>Attribute</a>
        <form method=post action=/file><button>Form</button></form><iframe src=$OTHER/inner></iframe>
        <button onclick="setTimeout(() => Object.assign(document.createElement('a'),
          {href: window.URL.createObjectURL(new Blob(['a,b'])), download: 'report.csv'}).click(), 100)">Blob</button>
        <button onclick="document.body.append(Object.assign(document.createElement('iframe'), {src: '$OTHER/file', hidden: true}))">Hidden</button>
        """);
    List<String> kinds =
        List.of("Link", "Tab", "Attribute", "Form", "Blob", "Hidden", "Framed", "Framed tab");
    for (String kind : kinds) {
      JsonNode result = ok("download", "--by", "name", kind);
      Path path = Path.of(result.path("path").asString());
      assertEquals(
          List.of("report.csv", 3, home, "a,b"),
          List.of(
              result.path("name").asString(),
              result.path("bytes").asInt(),
              path.getParent(),
              Files.readString(path)),
          kind);
    }
    assertEquals(
        kinds.size(), names(home).stream().filter(name -> name.startsWith("report")).count());
    assertEquals(List.of(), names(theirs));
  }

  @Test
  void theOutputMayBeAFileAFolderOrTheBrowsersOwnPath() throws IOException {
    open("<a id=a href=/file>Get</a>");
    assertEquals(
        "not_started",
        fails(ErrorCode.GENERIC, "download", "#a", "-o", "no/such.csv")
            .path("execution")
            .asString());
    ok("download", "#a", "-o", "mine.csv");
    assertEquals("a,b", Files.readString(home.resolve("mine.csv")));
    ok("download", "#a", "-o", theirs.toString());
    assertEquals(List.of("report.csv"), names(theirs));
  }

  @Test
  void aSuggestedNameStaysAPlainName() {
    site.serve("/odd", exchange -> attach(exchange, "--../../.profile"));
    open("<a id=a href=/odd>Get</a>");
    Path path = Path.of(ok("download", "#a").path("path").asString());
    assertEquals(home, path.getParent());
    assertTrue(String.valueOf(path.getFileName()).matches("\\w.*"), path::toString);
  }

  @Test
  void otherTabsDownloadsStayWhereTheyGo() throws IOException {
    site.serve("/own", exchange -> attach(exchange, "own.csv"));
    String other = open("/other", "<a id=a href=/own>Own</a>");
    site.serve(
        "/slow",
        exchange -> {
          chromium.sendTo(
              other, "Runtime.evaluate", "expression", "a.click()", "userGesture", true);
          awaitNames(List.of("own.csv"));
          attach(exchange, "report.csv");
        });
    open("<a id=a href=/slow>Get</a><a id=b href=/file>Later</a>");
    assertEquals("report.csv", ok("download", "#a").path("name").asString());
    ok("click", "#b");
    awaitNames(List.of("own.csv", "report.csv"));
  }

  @Test
  void aFailureLeavesNothingBehind() {
    site.serve("/endless", exchange -> begin(exchange));
    site.serve(
        "/broken",
        exchange -> {
          begin(exchange);
          exchange.close();
        });
    site.serve("/silent", _ -> {});
    site.serve("/next", "<p>A page");
    open(
        """
        <a id=e href=/endless>E</a> <a id=b href=/broken>B</a> <a id=m href=/missing download>M</a> <a id=s href=/silent>S</a>
        <a id=t href=/silent target=_blank>T</a> <a id=c href=/file onclick="return confirm('Sure?')">C</a> <a id=n href=/next>N</a>
        """);
    List<String> tabs = chromium.tabs();
    assertHas(timeout("#e"), "so far");
    assertHas(fails(ErrorCode.CDP_ERROR, "download", "#b"), "broken off");
    assertHas(fails(ErrorCode.CDP_ERROR, "download", "#m"), "broken off");
    timeout("#t");
    assertHas(timeout("#s"), "has not answered");
    fails(ErrorCode.DIALOG_OPEN, "download", "#c");
    ok("dialog", "dismiss");
    ok("download", "#c", "--on-dialog", "accept");
    assertHas(timeout("#n"), "/next");
    awaitNames(List.of());
    assertEquals(Set.copyOf(tabs), Set.copyOf(chromium.tabs()));
  }

  private JsonNode timeout(String selector) {
    return fails(ErrorCode.TARGET_TIMEOUT, "download", selector, "--timeout", "1s");
  }

  private void awaitNames(List<String> expected) {
    Deadline deadline = Deadline.in(Duration.ofSeconds(10));
    while (!names(theirs).equals(expected) && !deadline.passed()) {
      deadline.pause(Duration.ofMillis(20));
    }
    assertEquals(expected, names(theirs));
  }

  private static List<String> names(Path folder) {
    return Stream.of(requireNonNull(folder.toFile().list())).sorted().toList();
  }

  private static void attach(HttpExchange exchange, String name) throws IOException {
    exchange
        .getResponseHeaders()
        .add("Content-Disposition", "attachment; filename=\"" + name + "\"");
    Site.answer(exchange, 200, "text/csv", "a,b");
  }

  private static void begin(HttpExchange exchange) throws IOException {
    exchange.getResponseHeaders().add("Content-Type", "application/zip");
    exchange.sendResponseHeaders(200, 100_000);
    exchange.getResponseBody().write(new byte[5000]);
    exchange.getResponseBody().flush();
  }
}
