package dev.chromecdp.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.ShellWords;
import dev.chromecdp.core.Text;
import dev.chromecdp.policy.Access;
import dev.chromecdp.verbs.Place;
import dev.chromecdp.verbs.pipeline.Call;
import dev.chromecdp.verbs.pipeline.Live;
import dev.chromecdp.verbs.pipeline.Registry;
import dev.chromecdp.verbs.pipeline.Reply;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * The rules that every verb keeps, checked through its examples. Extend it and say which verbs are
 * yours. The examples are run against a page that has none of their elements.
 */
public abstract class VerbSuite extends BrowserTest {
  private static final String SPY =
      "<button>Go</button><input><script>var seen = []; for (const type of ['pointermove',"
          + " 'pointerdown', 'keydown', 'input', 'wheel', 'scroll', 'focusin'])"
          + " addEventListener(type, () => seen.push(type), true)</script>";

  protected VerbSuite() {}

  protected abstract boolean covers(Registry.Entry verb);

  @TestFactory
  Stream<DynamicTest> helpHasASummaryAndExamples() {
    return verbs()
        .map(
            verb ->
                dynamicTest(
                    verb.name(),
                    () -> {
                      assertTrue(verb.summary().endsWith("."), "a summary is one sentence");
                      assertFalse(verb.examples().isEmpty(), "it has no examples");
                      assertHas(text("--help"), verb.name());
                      String help = text(words(verb.name() + " --help"));
                      verb.examples().forEach(example -> assertHas(help, "chrome-cdp " + example));
                    }));
  }

  /** With no browser to be had, a command that is well formed gets as far as looking for one. */
  @TestFactory
  Stream<DynamicTest> examplesAreWellFormed() {
    variables.put("CHROME_CDP_PORT_FILE", home.resolve("none").toString());
    return examples(Access.values())
        .map(
            example ->
                dynamicTest(
                    example,
                    () -> {
                      Reply reply = prepare(Live.erring(_ -> {}), words(example)).run();
                      // An example may name a file or a workspace that is not here.
                      assertTrue(
                          reply.exit() != 2
                              || reply.err().contains(home.toString())
                              || reply.err().contains("there is no workspace"),
                          reply.err());
                      assertLacks(reply.err(), "internal error");
                    }));
  }

  @TestFactory
  Stream<DynamicTest> badUsageIsRefusedBeforeTheBrowserIsLookedFor() {
    variables.put("CHROME_CDP_PORT_FILE", home.resolve("none").toString());
    return verbs()
        .flatMap(
            verb ->
                Stream.of(" --no-such-flag", " --timeout soon")
                    .map(
                        mistake ->
                            verb.examples()
                                .getFirst()
                                .replaceFirst("^" + verb.name(), verb.name() + mistake)))
        .map(line -> dynamicTest(line, () -> fails(ErrorCode.USAGE, words(line))));
  }

  @TestFactory
  Stream<DynamicTest> readingSendsNoInput() {
    open(SPY);
    return examples(Access.READ)
        .map(
            example ->
                dynamicTest(
                    example,
                    () -> {
                      assertLacks(run(words("--timeout 150ms " + example)).err(), "internal error");
                      assertEquals("[]", page("seen"));
                    }));
  }

  @TestFactory
  Stream<DynamicTest> aDeniedOriginIsRefused() {
    open(SPY);
    config("[policy]\nallow = [\"allowed.invalid\"]\n");
    return examples(Access.READ, Access.ACT, Access.SCRIPT)
        .map(
            example ->
                dynamicTest(
                    example,
                    () -> {
                      assertEquals(
                          ErrorCode.PERMISSION_DENIED.exit(), streamed("", words(example)).exit());
                      assertEquals("[]", page("seen"));
                    }));
  }

  /**
   * The person's tab is named outright, and is there to be found by any listing. The workspace has
   * a tab of its own, so that the verb gets as far as it can.
   */
  @TestFactory
  Stream<DynamicTest> noTabOutsideAWorkspaceIsReadOrTouched() {
    String persons = open("/unshared", SPY + "<title>Unshared</title>Unshared");
    page("document.cookie = 'kept=1; path=/unshared', sessionStorage.kept = 1");
    String state = "[location.href, seen, document.cookie, sessionStorage.kept, innerWidth]";
    String before = page(state);
    ok("workspace", "new", "suite", "--isolate");
    String own = site.serve("/own", "<p>Own");
    return examples(Access.values())
        .map(
            example ->
                dynamicTest(
                    example,
                    () -> {
                      variables.put("CHROME_CDP_WORKSPACE", "suite");
                      if (ok("list", "--url", own).path("tabs").isEmpty()) {
                        ok("open", own);
                      }
                      ok("use", "url:" + own);
                      // An example's own address, which is not ours to visit, is refused.
                      String line =
                          "--json --allow 127.0.0.1 --timeout 60ms "
                              + example.replaceFirst(" --timeout \\S+", "");
                      for (String aim : List.of("", "--target " + persons + " ")) {
                        String said = streamed("", words(aim + line)).toString();
                        assertLacks(Text.lower(said), "unshared");
                        assertLacks(said.replace("\\\"" + persons + "\\\"", ""), persons);
                        assertLacks(said, "internal error");
                      }
                      assertEquals(before, page(state));
                    }))
        .onClose(
            () -> {
              variables.remove("CHROME_CDP_WORKSPACE");
              ok("workspace", "delete", "suite");
              ok("cookie", "rm", "kept", "--target", persons);
            });
  }

  private Stream<Registry.Entry> verbs() {
    return Registry.load().entries().stream().filter(this::covers);
  }

  /**
   * Those that need the browser and have one of these classes, or that are refused as they stand.
   */
  private Stream<String> examples(Access... classes) {
    return verbs()
        .flatMap(verb -> verb.examples().stream())
        .filter(
            example -> {
              Call call = prepare(Live.erring(_ -> {}), words(example));
              return call.place() == Place.DAEMON
                  ? List.of(classes).contains(call.access())
                  : classes.length == Access.values().length && call.mistake().isPresent();
            });
  }

  private static String[] words(String line) {
    return ShellWords.split(line).toArray(String[]::new);
  }
}
