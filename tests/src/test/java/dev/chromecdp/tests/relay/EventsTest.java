package dev.chromecdp.tests.relay;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.chromecdp.testkit.BrowserTest;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class EventsTest extends BrowserTest {
  @Test
  void eventsOfTheTabAndItsFramesAreNumberedAndFiltered() {
    site.serve("/inner", "<script>console.warn('inner'); console.log('other')</script>");
    open("<script>console.warn('outer')</script><iframe src=$OTHER/inner></iframe>");
    List<JsonNode> events =
        results("events", "Runtime.console*", "--where", "type=warning", "--timeout", "1s");
    assertEquals(List.of(1, 2), events.stream().map(event -> event.path("seq").asInt()).toList());
    assertEquals(
        List.of("inner iframe", "outer "),
        events.stream()
            .map(
                event ->
                    event.at("/params/args/0/value").asString()
                        + " "
                        + event.at("/source/type").asString(""))
            .sorted()
            .toList());
    config("[policy]\ndeny = [\"localhost\"]\n");
    assertLacks(results("events", "Runtime.consoleAPICalled", "--timeout", "700ms"), "inner");
    config("[policy]\nverbs_denied = [\"raw\"]\n");
    assertEquals(7, streamed("", "events", "Page").exit());
  }

  /** Chrome repeats a page's messages to a new listener, all before the first is read. */
  @Test
  void aFullBufferReportsWhatItLost() {
    open("<script>for (let i = 1; i <= 20; i++) console.log(i)</script>");
    List<JsonNode> events =
        results("events", "Runtime.consoleAPICalled", "--capacity", "2", "--timeout", "700ms");
    assertEquals(List.of(19, 20), events.stream().map(event -> event.path("seq").asInt()).toList());
    assertEquals(18, events.getFirst().path("dropped").asInt());
    Printed first =
        streamed(
            "",
            "events",
            "Runtime.consoleAPICalled",
            "--capacity",
            "2",
            "--overflow",
            "drop-newest",
            "--timeout",
            "700ms");
    assertEquals(2, first.json().getLast().at("/result/seq").asInt());
    assertHas(first.err(), "skipped 18");
    assertEquals(
        1,
        streamed(
                "",
                "events",
                "Runtime.consoleAPICalled",
                "--capacity",
                "2",
                "--overflow",
                "disconnect")
            .exit());
  }

  @Test
  void whatCannotBeListenedToIsRefused() {
    open("");
    for (String name : List.of("page.load", "Fetch.requestPaused", "Target", "Nonsense.event")) {
      assertEquals(2, streamed("", "events", name).exit(), name);
    }
  }

  private List<JsonNode> results(String... arguments) {
    Printed printed = streamed("", arguments);
    assertEquals(0, printed.exit(), printed::toString);
    return printed.json().stream().map(envelope -> envelope.path("result")).toList();
  }
}
