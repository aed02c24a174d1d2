package dev.chromecdp.tests.recipes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.PrivateFiles;
import dev.chromecdp.testkit.BrowserTest;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class RecipeTest extends BrowserTest {
  private static final String PAGE =
      "<input id=t><input id=f type=file><button id=b"
          + " onclick='saved.push(t.value)'>Save</button><script>var saved=[]</script>";
  private static final String NOTE =
      """
      name: note
      inputs:
        text: { required: true }
        token: { default: 007 }
      steps:
        - run: [fill, "#t", "{{text}}"]
        - label: maybe
          run: [click, "#none", --timeout, 100ms]
          on_error: continue
        - label: save
          run: [click, "#b", --diff=false]
      """;

  private void write(String source) {
    PrivateFiles.write(home.resolve(".chrome-cdp/recipes/note.yaml"), source);
  }

  private Printed note(String... more) {
    return streamed(
        "",
        Stream.concat(Stream.of("recipe", "run", "note"), Stream.of(more)).toArray(String[]::new));
  }

  @Test
  void aValueStaysDataAndTheDryRunDoesTheSame() {
    open(PAGE);
    write(NOTE);
    String text = "--target=@1 {{token}} $1 \\ \u0085";
    Printed printed = note("--set", "text=" + text);
    assertEquals(0, printed.exit());
    assertEquals("save", printed.json().get(2).path("label").asString());
    JsonNode summary = printed.json().getLast().path("result");
    assertEquals(2, summary.path("completed").asInt());
    assertTrue(summary.path("failed").isNull());
    assertEquals(
        "[{\"index\":2,\"label\":\"maybe\",\"code\":\"target_timeout\"}]",
        summary.path("continued").toString());
    assertEquals("<redacted>", summary.at("/inputs/token").asString());

    streamed(String.join("\n", note("--set", "text=" + text, "--dry-run").lines()), "session");
    assertEquals(Json.write(List.of(text, text)), page("saved"));
  }

  @Test
  void aFailureStopsTheRunAndFromStepGoesOn() {
    open(PAGE);
    write(NOTE.replace("on_error: continue", "on_error: abort"));
    Printed printed = note("--set", "text=a", "--quiet");
    assertEquals(List.of(4, 1), List.of(printed.exit(), printed.lines().size()));
    assertEquals(2, printed.json().getFirst().at("/result/failed/index").asInt());
    assertEquals("[]", page("saved"));
    assertEquals(0, note("--set", "text=b", "--from-step", "3").exit());
    assertEquals("[\"a\"]", page("saved"));
  }

  @Test
  void theTargetIsTheStepsThenTheRunsThenTheRecipes() {
    write(
        """
        target: 'url:{{site}}'
        inputs: {site: {default: a}}
        steps:
        - run: [ls]
        - run: [snap, --target=@2]
        - run: [scroll, --dy, -5]
        """);
    assertEquals(
        List.of(
            "[\"ls\",\"--target\",\"url:a\"]",
            "[\"snap\",\"--target=@2\"]",
            "[\"scroll\",\"--dy=-5\",\"--target\",\"url:a\"]"),
        note("--dry-run").lines());
    assertHas(note("--dry-run", "--target", "@3").lines().getFirst(), "@3");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          `  - run: [clack, x]`                    | line 12: step 4: there is no verb "clack"
          `  - run: [click, x, --nth, many]`       | line 12: step 4: --nth cannot be
          `  - run: [click]`                       | line 12: step 4: no element is named
          `  - run: [--json, snap]`                | line 12: step 4 does not begin with a verb
          `  - run: [text, "{{other}}"]`           | has {{other}}, which is no input
          `  - run: [text, {{text}}]`              | line 12: step 4: run, item 2, is not a string
          `  - run: click`                         | step 4: run is not a list
          `  - run: [click, #b]`                   | line 12: while parsing
          `  - {run: [snap], retry: 2}`            | step 4 has an unknown key "retry"
          `  - {run: [snap], on_error: retry}`     | on_error cannot be "retry"
          `  - run: [recipe, run, note]`           | cannot stream here
          `  - run: [pdf, -o, "-"]`                | standard output
          `  - run: [snap, --policy-off]`          | a step cannot have --policy-off
          `  - run: [text, --by, locator, "{{text}}"]` | only where it is typed
          `steps: []`                              | line 12: the file has "steps" twice
          """)
  void aWrongRecipeIsRefusedBeforeAnyBrowserIsLookedFor(String line, String message) {
    variables.put("CHROME_CDP_PORT_FILE", home.resolve("none").toString());
    write(NOTE + line);
    Printed printed = note("--set", "text=@note.json");
    assertEquals(2, printed.exit(), printed::toString);
    assertHas(printed.err(), message);
    assertHas(printed.err(), "note.yaml");
  }

  @Test
  void wrongInputsAndSizesAreNamed() {
    write(NOTE);
    assertHas(note().err(), "--set text=");
    assertHas(note("--set", "text=a", "--set", "tokn=1").err(), "did you mean \"token\"");
    assertHas(note("--set", "text=a", "--from-step", "4").err(), "give 1 to 3");
    assertHas(streamed("", "recipe", "run", "nite").err(), "did you mean \"note\"");
    write("steps:\n" + "- run: [snap]\n".repeat(201));
    assertHas(note().err(), "this has 201");
    write("steps: " + "[".repeat(500));
    assertEquals(2, note().exit());
  }

  @Test
  void aFileAsWindowsSavesItIsTheSameRecipe() throws IOException {
    write(NOTE);
    List<String> clean = note("--set", "text=a", "--dry-run").lines();
    for (var charset : List.of(UTF_8, StandardCharsets.UTF_16LE)) {
      Files.writeString(
          home.resolve(".chrome-cdp/recipes/note.yaml"),
          "\uFEFF" + NOTE.replace("\n", "\r\n").replace("steps:", "Steps:"),
          charset);
      assertEquals(clean, note("--set", "text=a", "--dry-run").lines());
    }
  }

  @Test
  void aStepMayUseTheFileThatAnEarlierOneMakes() {
    open(PAGE);
    write("steps:\n- run: [screenshot, -o, shot.png]\n- run: [upload, '#f', shot.png]");
    assertEquals(0, note().exit());
    assertEquals("shot.png", page("f.files[0].name"));
  }

  @Test
  void theProjectsCopyComesFirstAndANewOneReplacesNone() {
    PrivateFiles.write(home.resolve(".config/chrome-cdp/recipes/note.yaml"), "steps: 3");
    assertHas(ok("recipe", "list").at("/recipes/0/error"), "steps is not a list");
    ok("recipe", "new", "note");
    assertEquals("project", ok("recipe", "list").at("/recipes/0/source").asString());
    assertHas(text("recipe", "show", "note"), "name: note");
    fails(ErrorCode.USAGE, "recipe", "new", "note");
    fails(ErrorCode.USAGE, "recipe", "new", "../note");
    assertHas(note("--set", "url=" + site.serve("/new", "<h1>Fresh</h1>")).lines().get(2), "Fresh");
  }
}
