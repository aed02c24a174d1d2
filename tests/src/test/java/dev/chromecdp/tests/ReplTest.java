package dev.chromecdp.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.core.Json;
import dev.chromecdp.core.PrivateFiles;
import dev.chromecdp.testkit.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One REPL, started with no arguments, serves all of these. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class ReplTest {
  private static final String PROMPT = "❯ ";
  private static final String CTRL_C = "\003";
  private static final String PAGE =
      """
      <title>100%{ Shop</title><label>Item <input id=item></label>
      <label>Word <input id=word type=password></label><label>Api token <input id=api_token></label>
      <button onclick="added.push(item.value); console.log('added', item.value)">Add to basket</button>
      <script>var added = []</script>
      """;

  @TempDir static Path home;
  private static Site site;
  private static LauncherUser user;
  private static PseudoTerminal terminal;

  @BeforeAll
  static void start() throws IOException {
    site = new Site();
    user = new LauncherUser(home);
    new PluginJar(home)
        .verb("zigzag", "6 * 7")
        .install(home.resolve(".local/share/chrome-cdp/plugins/zigzag.jar"));
    terminal = new PseudoTerminal(user, home.resolve("terminal"));
    terminal.await("not connected " + PROMPT);
    assertFalse(Files.exists(user.runtimeFolder().resolve("daemon.address")));
    assertHas(enter("open " + site.serve("/shop", PAGE)), "@2 100%{ Shop ");
  }

  @BeforeEach
  void reload() throws IOException {
    user.ok("eval", "added = [], item.value = word.value = api_token.value = ''");
  }

  @AfterAll
  static void leave() throws IOException {
    try (Site _ = site;
        LauncherUser _ = user) {
      terminal.press("\004");
      assertEquals(0, terminal.exit());
    }
  }

  @Test
  @Order(1)
  void whatWasCompletedAndWorkedIsSavedAsARecipeThatRuns() throws IOException {
    enter("fil\t--by lab\tIt\t'green tea'");
    enter("click #none --timeout 50ms");
    enter("click bask\t");
    assertEquals("[\"green tea\"]", page("added"));
    enter("save order");
    String recipe = user.start("recipe", "show", "order").out();
    assertFalse(
        recipe.contains("#none") || recipe.contains("snap") || recipe.contains("list"), recipe);
    assertEquals(0, user.start("recipe", "run", "order", "--set", "item=milk").exit());
    assertEquals("[\"milk\"]", page("added"));
    assertHas(enter("recipe show or\t"), "Add to basket");
  }

  @Test
  void aPluginsVerbIsCompletedAndRun() throws IOException {
    assertHas(enter("zig\t--json"), "\"value\":42");
  }

  @Test
  void completionLeavesTheLastSnapshotAsItWas() throws IOException {
    enter("snap");
    user.ok("eval", "document.body.append('A new line')");
    enter("count --by name 'Add t\t");
    assertHas(enter("snap --diff"), "A new line");
  }

  @Test
  void listsAreTablesAndAPageCannotSteerTheTerminal() throws IOException {
    assertHas(enter("list"), "─  ─");
    assertHas(enter("= [{a: \"it's\", b: '\\x1b]0;title'}]"), "it's  \\u001b]0;title");
    assertFalse(terminal.raw().contains("\033]0;"));
  }

  @Test
  void controlCEndsACommandAStreamOrALineAndNotTheShell() throws IOException {
    terminal.press("wait --text never --verbose\r");
    terminal.await("tab: ");
    terminal.press(CTRL_C);
    assertHas(terminal.await(PROMPT), "cancelled");

    user.ok("eval", "void (timer = setInterval(() => console.log('tick'), 20))");
    terminal.press("console --follow\r");
    terminal.await("tick");
    terminal.press(CTRL_C);
    assertFalse(terminal.await(PROMPT).contains("✗"));
    user.ok("eval", "clearInterval(timer)");

    terminal.press("close");
    terminal.await("e");
    terminal.press(CTRL_C);
    terminal.await(PROMPT);
    assertHas(enter("= 6 * 7"), "42");
  }

  @Test
  void thePolicyAsksInTheShell() throws IOException {
    Path config = home.resolve(".config/chrome-cdp/config.toml");
    PrivateFiles.write(
        config, "[policy]\nallow = [\"allowed.invalid\"]\non_violation = \"prompt\"\n");
    try {
      for (String answer : List.of("n", "y")) {
        terminal.press("click button\r");
        terminal.await("[y/N] ");
        terminal.await("[y/N] "); // The line editor draws it again.
        terminal.press(answer + "\r");
        assertHas(terminal.await(PROMPT), answer.equals("y") ? "clicked" : "✗");
      }
    } finally {
      Files.delete(config);
    }
    assertEquals("[\"\"]", page("added"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          fill #item 'green tea'               | fill #item 'green tea'
          fill #word hunter2                   | fill #word ?
          fill #api_token hunter2              | fill #api_token ?
          fill #none hunter2 --timeout 50ms    | fill #none ? --timeout 50ms
          fill #word hunter2 and -more         | fill #word ? ? ?
          fill hunter2                         | fill ?
          fll #word hunter2                    | fill #word ?
          type --by label Item milk            | type --by label Item milk
          type --by label Word hunter2         | type --by label Word ?
          form Item=tea 'Word=hunter2 two'     | form Item=tea Word=?
          form Item=tea hunter2                | form Item=? ?
          key #word 'h u n t e r 2'            | key #word ?
          key hunter2                          | key ?
          key Escape                           | key Escape
          cookie set a hunter2                 | cookie set a ?
          cookie st b hunter2                  | cookie ? ? ?
          storage local set a hunter2          | storage local set a ?
          headers set X-A=hunter2              | headers set X-A=?
          route add x --header=X-A=hunter2     | route add x --header=X-A=?
          raw Input.insertText {text:hunter2}  | raw Input.insertText ?
          = 'http://a/?token=hunter2&b=1'      | = 'http://a/?token=?&b=1'
          """)
  void theHistoryHoldsNoSecret(String typed, String kept) throws IOException {
    enter(typed);
    enter("hunter2");
    Path file = home.resolve(".local/state/chrome-cdp/history.jsonl");
    assertEquals(
        kept.replaceAll("(?<=[ =])\\?", "‹withheld›"),
        Json.parse(Files.readAllLines(file).getLast()).path("line").asString());
    assertEquals("rw-------", PosixFilePermissions.toString(Files.getPosixFilePermissions(file)));
  }

  @Test
  void theHistoryIsSearchedAndAWithheldValueIsNotSent() throws IOException {
    enter("= added.push('again')");
    enter("fill #word hunter2");
    assertHas(enter("\020"), "type it in place of"); // Ctrl-P, as Up.
    assertEquals("\"hunter2\"", page("word.value"));
    terminal.press("\022again\r"); // Ctrl-R.
    terminal.await("value: 2");
    terminal.await(PROMPT);
  }

  @Test
  void withoutATerminalItNamesWhatToUse() throws IOException {
    LauncherUser.Run run = user.start("repl");
    assertEquals(2, run.exit());
    assertHas(run.err(), "chrome-cdp session");
  }

  /** What the line's command wrote, and the next prompt. */
  private static String enter(String line) throws IOException {
    terminal.press(line + "\r");
    terminal.await("\n");
    return terminal.await(PROMPT);
  }

  private static String page(String expression) throws IOException {
    return user.ok("eval", expression).path("value").toString();
  }

  private static void assertHas(String whole, String part) {
    assertTrue(whole.contains(part), () -> part + " is not in " + whole);
  }
}
