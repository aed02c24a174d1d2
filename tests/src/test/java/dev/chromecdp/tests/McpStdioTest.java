package dev.chromecdp.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.capture.pixels.Images;
import dev.chromecdp.core.Deadline;
import dev.chromecdp.testkit.BrowserTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class McpStdioTest extends BrowserTest {
  @Test
  void aWorkspaceConfinesACallOrTheServer() throws IOException {
    String persons = open("Mine");
    String opening =
        "{'action':'open','url':'%s','workspace':'a'}".formatted(site.serve("/own", "Own"));
    try (McpUser user = new McpUser(home, chromium)) {
      McpUser.Line free = user.stdio("--tools", "full");
      assertHas(free.listing(), "chrome_cdp_handoff");
      for (String never : List.of("chrome_cdp_pause", "chrome_cdp_resume", "\"grant\"]")) {
        assertLacks(free.listing(), never);
      }
      assertTrue(
          free.call("workspace", "{'action':'grant','name':'a','tab':'@1'}")
              .path("isError")
              .asBoolean());
      free.ok("tabs", opening);
      assertLacks(free.ok("tabs", "{'action':'list','workspace':'a'}"), persons);
      assertLacks(free.ok("tabs", "{'action':'list','workspace':'b'}"), "/own");
      assertHas(free.ok("batch", "{'workspace':'a','steps':[{'tool':'snapshot'}]}"), "Own");

      McpUser.Line confined = user.stdio("--workspace", "c");
      confined.fails("target_not_found", "snapshot", "{'target':'%s'}".formatted(persons));
      confined.fails("permission_denied", "tabs", opening);
      confined.fails(
          "usage", "batch", "{'steps':[{'tool':'snapshot','arguments':{'workspace':'a'}}]}");
      assertHas(user.stdio("--workspace", "a").ok("snapshot", "{}"), "Own");
      assertEquals(List.of("a", "b", "c"), ok("workspace", "list").findValuesAsString("name"));
    }
  }

  @Test
  void aCallIsTheSameCommand() throws IOException {
    open(
        "<label>Note <input id=t></label><input type=file id=f><div style='height:20000px'></div>");
    Files.writeString(home.resolve("-a.txt"), "a");
    try (McpUser user = new McpUser(home, chromium)) {
      McpUser.Line server = user.stdio();
      assertTrue(server.listing().toString().getBytes(UTF_8).length <= 20_000);

      JsonNode snapshot = server.ok("snapshot", "{}");
      assertHas(snapshot.at("/content/0/text").asString(), "Untrusted");
      assertHas(snapshot.at("/content/0/text").asString(), text("snap"));
      assertFalse(snapshot.has("structuredContent"));

      for (String text : List.of("--policy-off", "--", "@file", "-h", "")) {
        server.ok("type_text", "{'selector':'#t','replace':true,'text':'%s'}".formatted(text));
        assertEquals(text, page("t.value"));
        server.ok("console", "{'grep':'%s'}".formatted(text));
      }
      assertEquals(
          ok("value", "#t"),
          server.ok("read", "{'kind':'value','selector':'#t'}").path("structuredContent"));
      server.ok("upload", "{'selector':'#f','paths':['-a.txt']}");
      assertEquals("-a.txt", page("f.files[0].name"));

      JsonNode shot = server.ok("screenshot", "{'full_page':true}");
      int height =
          Images.sizeOfIntact(Base64.getDecoder().decode(shot.at("/content/1/data").asString()))
              .orElseThrow()
              .height;
      assertTrue(height <= 8000 && height > 7900, "" + height);
      assertHas(shot.at("/content/0/text"), "scale 0.");
      try (Stream<Path> files = Files.list(home)) {
        assertLacks(files.toList(), ".png");
      }

      String fill = "{'tool':'type_text','arguments':{'selector':'#t','text':'%s'}}";
      server.fails(
          "usage", "batch", "{'steps':[%s,{'tool':'clack'}]}".formatted(fill.formatted("a")));
      JsonNode stopped =
          server.fails(
              "permission_denied",
              "batch",
              "{'steps':[%s,{'tool':'evaluate','arguments':{'expression':'1'}},%s]}"
                  .formatted(fill.formatted("b"), fill.formatted("c")));
      assertEquals("b", page("t.value"));
      assertFalse(stopped.path("retryAllowed").asBoolean());

      user.output(LauncherUser.LAUNCHER.toString(), "daemon", "stop");
      server.ok("find", "{'query':'note'}");
    }
  }

  @Test
  void badInputIsAnsweredAndTheServerGoesOn() throws IOException {
    try (McpUser user = new McpUser(home, chromium)) {
      McpUser.Line server = user.stdio("--read-only");
      Map<String, Integer> errors =
          Map.of(
              "{",
              -32700,
              "[]",
              -32600,
              "7",
              -32600,
              "{\"id\":1,\"method\":\"ping\"}",
              -32600,
              "x".repeat((10 << 20) + 1),
              -32600,
              McpUser.request(2, "nothing", "{}"),
              -32601,
              McpUser.request(2, "tools/call", McpUser.toolCall("clack", "{}")),
              -32602,
              McpUser.request(2, "tools/call", McpUser.toolCall("find", "[]")),
              -32602,
              McpUser.request(2, "server/discover", "{}"),
              -32602);
      for (Map.Entry<String, Integer> error : errors.entrySet()) {
        server.say(error.getKey());
        assertEquals(error.getValue(), server.hear().at("/error/code").asInt());
      }
      assertHas(server.fails("usage", "snapshot", "{'budgit':1}"), "budget");
      server.fails("usage", "snapshot", "{'allow':'*.test'}");
      server.fails("usage", "find", "{'query':{}}");
      server.fails("usage", "read", "{'kind':'smell'}");
      server.fails("usage", "click", "{'selector':'a'}");
      server.fails("usage", "tabs", "{'action':'close'}");
      JsonNode tools = server.listing().path("tools");
      assertEquals(
          "tabs snapshot find read wait_for screenshot console network batch",
          tools
              .valueStream()
              .map(tool -> tool.path("name").asString().replace("chrome_cdp_", ""))
              .collect(Collectors.joining(" ")));
      assertEquals(
          McpUser.json("['list','use','activate','window_info','dialog_status']"),
          tools.at("/0/inputSchema/properties/action/enum").toString());
    }
  }

  @Test
  void aCancelledCallSaysHowFarItGotAndLetsGo() throws IOException {
    open(
        "<p id=p style='height:200px'>Drag</p><script>var down = 0; onpointerdown = () => down++;"
            + " onpointerup = () => down--</script>");
    try (McpUser user = new McpUser(home, chromium)) {
      McpUser.Line server = user.stdio();
      int waiting = server.begin("click", "{'selector':'#never'}");
      server.ok("snapshot", "{}");
      JsonNode early = server.cancel(waiting);
      assertEquals("cancelled", early.path("code").asString());
      assertEquals("not_started", early.path("execution").asString());

      String drag = "{'action':'drag','selector':'#p','dx':50,'hold':'20s'}";
      int holding = server.begin("pointer", drag);
      eventually("1", "down");
      JsonNode late = server.cancel(holding);
      assertEquals("unknown", late.path("execution").asString());
      assertFalse(late.required("retryAllowed").asBoolean());
      eventually("0", "down");

      server.begin("pointer", drag);
      eventually("1", "down");
      server.process.getOutputStream().close();
      assertEquals(
          0, Deadline.in(Duration.ofSeconds(10)).await(server.process.onExit(), "it").exitValue());
      eventually("0", "down");
    }
  }

  @Test
  void aPluginsVerbsArriveByThemselves() throws IOException {
    new PluginJar(home)
        .verb(
            "Mine",
            "tally up",
            "count(context)",
            """
            @picocli.CommandLine.Option(names = "--up-to") int last;
            public boolean streams() { return true; }
            public boolean endsByItself() { return true; }
            int count(Context context) {
              for (int i = 1; i <= last; i++) context.print("{\\"n\\":" + i + "}");
              return last;
            }
            """)
        .install(home.resolve(".local/share/chrome-cdp/plugins/tally.jar"));
    try (McpUser user = new McpUser(home, chromium)) {
      McpUser.Line server = user.stdio("--tools", "full", "--allow-eval");
      JsonNode listing = server.listing();
      assertHas(listing, "\"up_to\":{\"type\":\"integer\"}");
      for (String name :
          List.of("admin", "policy", "plugin", "daemon", "recipe", "repl", "mcp", "session")) {
        assertLacks(listing, "chrome_cdp_" + name);
      }
      assertLacks(listing, "allow_destructive");
      assertLacks(listing, "\"follow\"");
      JsonNode result = server.ok("tally", "{'up_to':30000}").path("structuredContent");
      JsonNode items = result.path("items");
      assertEquals(30_000, items.size() + result.path("omitted").asInt());
      assertEquals(30_000, items.get(items.size() - 1).path("n").asInt());
      assertTrue(items.size() < 30_000);
    }
  }
}
