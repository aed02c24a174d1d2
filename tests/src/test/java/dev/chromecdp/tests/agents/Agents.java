package dev.chromecdp.tests.agents;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.testkit.BrowserTest;
import dev.chromecdp.verbs.pipeline.Live;
import dev.chromecdp.verbs.pipeline.Reply;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** What the tests of sharing have in common. */
abstract class Agents extends BrowserTest {
  static final String PAGE =
      "<title>Page</title><input id=t><button id=b onclick='hits++'>Go</button>"
          + "<a id=pop href=/popup target=_blank>Pop</a> <a id=link href=/popup>Link</a>"
          + "<script>var hits = 0</script>";

  static String[] in(String workspace, String... command) {
    return Stream.concat(Stream.of("--workspace", workspace), Stream.of(command))
        .toArray(String[]::new);
  }

  /** Makes a workspace with one tab, and gives the tab's id. */
  String workspace(String name, String... flags) {
    ok(Stream.concat(Stream.of("workspace", "new", name), Stream.of(flags)).toArray(String[]::new));
    return ok(in(name, "open", site.serve("/own", PAGE))).path("id").asString();
  }

  List<String> tabsOf(String workspace) {
    return ok(in(workspace, "list")).path("tabs").findValuesAsString("id");
  }

  String evaluate(String tab, String expression) {
    return chromium
        .sendTo(tab, "Runtime.evaluate", "expression", expression)
        .path("result")
        .path("value")
        .asString("");
  }

  /** Begins a command, and returns once it has its tab. */
  CompletableFuture<Printed> begin(String... command) {
    CompletableFuture<Boolean> underWay = new CompletableFuture<>();
    StringBuilder streamed = new StringBuilder();
    Live caller =
        new Live() {
          @Override
          public void out(String text) {
            streamed.append(text);
          }

          @Override
          public void err(String text) {
            if (text.contains("tab: ")) {
              underWay.complete(true);
            }
          }

          @Override
          public Optional<String> readLine() {
            return Optional.empty();
          }
        };
    String[] line =
        Stream.concat(Stream.of("--json", "--verbose"), Stream.of(command)).toArray(String[]::new);
    CompletableFuture<Printed> ended =
        CompletableFuture.supplyAsync(
            () -> {
              Reply reply = prepare(caller, line).run();
              return new Printed(
                  reply.exit(), (streamed + new String(reply.out(), UTF_8)).lines().toList(), "");
            },
            Thread::startVirtualThread);
    CompletableFuture.anyOf(underWay, ended).join();
    return ended;
  }

  static JsonNode last(CompletableFuture<Printed> command) {
    return Deadline.in(Duration.ofSeconds(10)).await(command, "the command").json().getLast();
  }

  static void until(BooleanSupplier condition) {
    for (Deadline deadline = Deadline.in(Duration.ofSeconds(10)); !condition.getAsBoolean(); ) {
      deadline.check("the condition");
      deadline.pause(Duration.ofMillis(20));
    }
  }

  Path store() {
    return home.resolve(".local/state/chrome-cdp/workspaces.json");
  }
}
