package dev.chromecdp.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.chromecdp.core.Environment;
import dev.chromecdp.core.Failure;
import dev.chromecdp.verbs.Host;
import dev.chromecdp.verbs.pipeline.Invocation;
import dev.chromecdp.verbs.pipeline.Live;
import dev.chromecdp.verbs.pipeline.Pipeline;
import dev.chromecdp.verbs.pipeline.Registry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Every command in a code block of the manual and the skills is one that the program accepts. */
class ShownCommandsTest {
  private static final Path ROOT = Path.of(System.getProperty("project.root")).normalize();
  private static final Pattern BLOCK =
      Pattern.compile("(?ms)^ *```[^\\n]*\\n(.*?)^ *```|(?<=\\n\\n)((?: {4}[^\\n]*\\n)+)");
  private static final String WORD =
      "(?:'[^']*'|\"(?:\\\\.|[^\"\\\\])*\"|\\\\.|[^\\s'\"\\\\|&;()<>])+";
  private static final Pattern COMMAND =
      Pattern.compile(
          "(?m)(?:^|[$|&;(]|\\b(?:do|then|if|until|while) )[ ]*(?:\\w+=\\S*"
              + " +)*(?:[\\w./]*/)?chrome-cdp((?: +(?!#|\\d>)"
              + WORD
              + ")*)(?=[\\s|&;)]|$)( <[\\w-]+>)?");

  @TempDir static Path home;

  @TestFactory
  Stream<DynamicTest> parse() throws IOException {
    installTheGuidesPlugin();
    Pipeline pipeline = new Pipeline(Registry.load(), new Host(true));
    Environment caller =
        new Environment(
            home, Map.of("HOME", home.toString(), "CHROME_CDP_SECRET_PIN", "an-example's-secret"));
    List<DynamicTest> tests = new ArrayList<>();
    for (Path page : pages()) {
      List<List<String>> commands = commands(Files.readString(page));
      tests.add(
          DynamicTest.dynamicTest(
              ROOT.relativize(page).toString(),
              () ->
                  assertEquals(
                      List.of(),
                      commands.stream()
                          .flatMap(
                              words ->
                                  pipeline
                                      .prepare(Invocation.live(words, caller, Live.erring(_ -> {})))
                                      .mistake()
                                      .map(Failure::getMessage)
                                      // A command may name a file that is not here.
                                      .filter(message -> !message.contains(home.toString()))
                                      .map(message -> words + ": " + message)
                                      .stream())
                          .toList(),
                      page.toString())));
    }
    return tests.stream();
  }

  @Test
  void commandsAreFoundAsAShellWouldReadThem() {
    assertEquals(
        List.of(
            List.of("fill", "#a b", "x|y"),
            List.of("snap", "--diff"),
            List.of("list"),
            List.of("text", "p"),
            List.of("version")),
        commands(
            """
            chrome-cdp in prose

            ```sh
            $ scripts/chrome-cdp fill '#a b' "x|y" && chrome-cdp snap \\
              --diff  # why
            tabs=$(A=1 chrome-cdp list | head)
            chrome-cdp <verb> [flags]
            chrome-cdp: a note
            cp x ~/chrome-cdp/plugins
            chrome-cdp text p > out
            ```

                chrome-cdp version
            """));
  }

  private static List<Path> pages() throws IOException {
    List<Path> pages = new ArrayList<>(List.of(ROOT.resolve("README.md")));
    for (String folder : List.of("docs", "plugins/meta/src/main/resources")) {
      try (Stream<Path> files = Files.walk(ROOT.resolve(folder))) {
        files.filter(file -> file.toString().endsWith(".md")).sorted().forEach(pages::add);
      }
    }
    return pages;
  }

  /** A synopsis, which has a placeholder, is left out. */
  private static List<List<String>> commands(String markdown) {
    return BLOCK
        .matcher(markdown)
        .results()
        .map(block -> Objects.requireNonNullElse(block.group(1), block.group(2)))
        .flatMap(code -> COMMAND.matcher(code.replace("\\\n", " ")).results())
        .filter(command -> command.group(2) == null)
        .map(
            command ->
                Pattern.compile(WORD)
                    .matcher(command.group(1))
                    .results()
                    .map(MatchResult::group)
                    .map(word -> word.replaceAll("'([^']*)'|\"((?:\\\\.|[^\"\\\\])*)\"", "$1$2"))
                    .toList())
        .toList();
  }

  private static void installTheGuidesPlugin() throws IOException {
    String guide = Files.readString(ROOT.resolve("docs/plugins.md"));
    new PluginJar(home)
        .source("TooltipVerb", guide.split("```java", -1)[1].split("```", -1)[0])
        .file("plugin/page.js", guide.split("```js\n", -1)[1].split("```", -1)[0])
        .file(PluginJar.SERVICES, "plugin.TooltipVerb")
        .install(home.resolve(".local/share/chrome-cdp/plugins/tooltip.jar"));
  }
}
