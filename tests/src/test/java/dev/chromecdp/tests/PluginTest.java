package dev.chromecdp.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.PrivateFiles;
import dev.chromecdp.core.Product;
import dev.chromecdp.testkit.BrowserTest;
import dev.chromecdp.verbs.pipeline.Live;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class PluginTest extends BrowserTest {
  private Path plugin(String name) {
    return home.resolve(".local/share/chrome-cdp/plugins").resolve(name);
  }

  private PluginJar jar() throws IOException {
    return new PluginJar(home);
  }

  private String value(String... command) {
    return ok(command).path("value").asString();
  }

  private String notes(String... command) {
    StringBuilder notes = new StringBuilder();
    assertEquals(0, prepare(Live.erring(notes::append), command).run().exit());
    return notes.toString();
  }

  /** Each skipped plugin's problem and reason, by its name. */
  private Map<String, String> skipped() {
    return ok("plugin", "list")
        .path("skipped")
        .valueStream()
        .collect(
            Collectors.toMap(
                it -> it.path("name").asString(),
                it -> it.path("problem").asString() + ": " + it.path("reason").asString()));
  }

  @Test
  void aChangedJarIsPickedUpWithItsPageScript() throws IOException {
    open("<p>tea</p>");
    fails(ErrorCode.USAGE, "shout");
    String expression =
        "context.page().read(Selector.of(\"p\", context.settings()), it ->"
            + " it.call(PageScript.of(Mine.class, \"a.js\"), \"f\"))";
    for (String mark : List.of("!", "?")) {
      jar()
          .verb("shout", expression)
          .file("acme/a.js", "export const f = (p) => p.textContent + '%s';".formatted(mark))
          .install(plugin("my plugin (1).JAR"));
      assertEquals("tea" + mark, value("shout"));
    }
    Files.delete(plugin("my plugin (1).JAR"));
    fails(ErrorCode.USAGE, "shout");
  }

  @Test
  void eachCallerHasItsOwnPluginsWhichKeepTheirState() throws IOException {
    jar().verb("Mine", "tally", "++n", "static int n;").install(plugin("tally.jar"));
    jar().verb("tally", "\"other\"").install(home.resolve("data/chrome-cdp/plugins/tally.jar"));
    assertEquals("1", value("tally"));
    variables.put("XDG_DATA_HOME", home.resolve("data").toString());
    assertEquals("other", value("tally"));
    variables.put("XDG_DATA_HOME", "data");
    assertEquals("2", value("tally"), "a relative folder is the working directory's");
  }

  @Test
  void aThirdPartyVerbIsLikeAnyOther() throws IOException {
    jar()
        .verb("Inner", "cookie count", "7", "")
        .verb(
            "Outer",
            "outer",
            "context.step(java.util.List.of(\"cookie\", \"count\")).settle().envelope()",
            "")
        .install(plugin("two.jar"));
    assertEquals(7, ok("outer").at("/value/result/value").asInt());
    assertHas(text("--help"), "cookie count");
    assertHas(text("outer", "--help"), "From a plugin.");
    assertEquals("outer\tFrom a plugin.", text("completion", "words", "--typed=out"));
    assertHas(ok("plugin", "list"), "{\"name\":\"two\",\"verbs\":[\"cookie count\",\"outer\"]");
    config("[policy]\nverbs_denied = [\"outer\"]\n");
    fails(ErrorCode.PERMISSION_DENIED, "outer");
    assertEquals("", notes("version"), "the policy knows the verb that it denies");
  }

  @Test
  void aThirdPartyVerbIsAStepAndATool() throws IOException {
    jar()
        .verb(
            "Mine",
            "echo",
            "word + '!'",
            "@picocli.CommandLine.Parameters(paramLabel = \"<word>\") String word;")
        .install(plugin("echo.jar"));
    PrivateFiles.write(
        home.resolve(".chrome-cdp/recipes/say.yaml"),
        "name: say\ninputs: {what: {}}\nsteps:\n  - run: [echo, '{{what}}']\n");
    try (McpUser user = new McpUser(home, chromium)) {
      assertHas(
          user.output(
              LauncherUser.LAUNCHER.toString(), "recipe", "run", "say", "--set", "what=tea"),
          "\"value\":\"tea!\"");
      assertEquals(
          "milk!",
          user.stdio("--tools", "full")
              .ok("echo", "{'word':'milk'}")
              .at("/structuredContent/value")
              .asString());
    }
  }

  @Test
  void aFolderHoldsAPluginWithItsLibrariesAndTheirServices() throws IOException {
    Path classes =
        jar()
            .verb("greet", "lib.Words.find().toString() + java.net.http.HttpClient.Version.HTTP_2")
            .source(
                "Words",
                "package lib; public class Words { public String toString() { return \"hi \"; }"
                    + " public static Words find() { return"
                    + " java.util.ServiceLoader.load(Words.class).findFirst().get(); } }")
            .file("META-INF/services/lib.Words", "\uFEFF# ours\r\nlib.Words \r\n")
            .compile();
    PluginJar.pack(classes, "lib", plugin("words.jar"));
    Files.delete(classes.resolve("lib/Words.class"));
    PluginJar.pack(classes, ".", plugin("greet/greet.jar"));
    assertHas(skipped().get("greet"), "broken: it needs the class lib.Words");
    assertHas(skipped().get("words"), "broken: it names no verb");

    Files.move(plugin("words.jar"), plugin("greet/words.jar"));
    Files.copy(
        Path.of(
            picocli.CommandLine.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .getPath()),
        plugin("greet/picocli.jar"));
    assertEquals("hi HTTP_2", value("greet"));
    assertEquals(Map.of(), skipped());
  }

  @Test
  void aClashingPluginIsSkippedWhole() throws IOException {
    List<String> taken = List.of("version", "ls", "click twice", "cookie", "help", "first");
    jar().verb("first", "1").install(plugin("a.jar"));
    for (String name : taken) {
      jar().verb(name, "2").verb("Also", "also", "2", "").install(plugin(name + ".jar"));
    }
    taken.forEach(name -> assertHas(skipped().get(name), "clashing: its verb \"" + name));
    assertEquals(Product.VERSION, text("version"));
    assertEquals("", notes("version"));
    assertEquals("1", value("first"));
    assertHas(notes("first"), "first.jar is skipped as clashing");
    assertEquals(taken.size(), fails(ErrorCode.USAGE, "also").path("skipped_plugins").size());
  }

  @Test
  void brokenAndIncompatiblePluginsAreNamed() throws IOException {
    jar().verb("good", "1").install(plugin("good.jar"));
    Files.writeString(plugin("text.jar"), "not a zip");
    Files.writeString(plugin("._good.jar"), "what macOS leaves");
    Files.writeString(plugin("README.txt"), "notes");
    jar().verb("Mine", "x", "1", "static int n = 1 / 0;").install(plugin("throws.jar"));
    jar().verb("Mine", "x", "1", "Mine(int n) {}").install(plugin("unmade.jar"));
    jar().verb("--json", "1").install(plugin("misnamed.jar"));
    jar().verb("x", "1").file(PluginJar.SERVICES, "acme.Gone").install(plugin("gone.jar"));
    patched("future-java.jar", "\u00BA\u00BE\0\0\0E", "\u00BA\u00BE\0\0\0Z");
    patched("future-method.jar", "deadline", "lifeline");
    patched("future-class.jar", "verbs/Verb", "verbs/Noun");

    Map<String, String> skipped = skipped();
    Map<String, String> expected =
        Map.of(
            "text", "broken: text.jar cannot be read as a jar",
            "throws", "broken: java.lang.ArithmeticException",
            "unmade", "broken: java.lang.NoSuchMethodException: acme.Mine.<init>",
            "misnamed", "broken: acme.Mine cannot be named",
            "gone", "broken: it names the verb acme.Gone",
            "future-java", "incompatible: it was compiled for Java 46",
            "future-method", "incompatible: it uses dev.chromecdp.verbs.Context.lifeline",
            "future-class", "incompatible: it uses dev.chromecdp.verbs.Noun");
    assertEquals(expected.keySet(), skipped.keySet());
    expected.forEach((name, reason) -> assertHas(skipped.get(name), reason));
    assertEquals("1", value("good"));
  }

  @Test
  void aFaultInAVerbNamesItsPlugin() throws IOException {
    jar()
        .verb("Runs", "runs", "1 / 0", "")
        .verb(
            "Checks",
            "checks",
            "1",
            "public void validate(dev.chromecdp.core.settings.Settings s) { throw new"
                + " AssertionError(); }")
        .verb("Prints", "prints", "new Object() { public int getIt() { return 1 / 0; } }", "")
        .install(plugin("faulty.jar"));
    for (String verb : List.of("runs", "checks", "prints")) {
      assertHas(fails(ErrorCode.GENERIC, verb), "in the plugin " + plugin("faulty.jar"));
    }
  }

  private void patched(String name, String from, String to) throws IOException {
    Path classes = jar().verb("x", "context.deadline()").compile();
    Path verb = classes.resolve("acme/Mine.class");
    String bytes = Files.readString(verb, StandardCharsets.ISO_8859_1);
    Files.writeString(verb, bytes.replace(from, to), StandardCharsets.ISO_8859_1);
    PluginJar.pack(classes, ".", plugin(name));
  }
}
