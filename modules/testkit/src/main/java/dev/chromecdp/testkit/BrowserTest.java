package dev.chromecdp.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Environment;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.PrivateFiles;
import dev.chromecdp.core.Text;
import dev.chromecdp.transport.CdpError;
import dev.chromecdp.transport.extension.Pairing;
import dev.chromecdp.verbs.Host;
import dev.chromecdp.verbs.pipeline.Call;
import dev.chromecdp.verbs.pipeline.Invocation;
import dev.chromecdp.verbs.pipeline.Live;
import dev.chromecdp.verbs.pipeline.Pipeline;
import dev.chromecdp.verbs.pipeline.Registry;
import dev.chromecdp.verbs.pipeline.Reply;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/**
 * A test that runs commands through the real pipeline, as the daemon does, against real Chromium.
 * Each test has its own site, home folder and tabs. {@link #page} reads what the page received over
 * a connection of its own, so no verdict rests on the product's word.
 */
public abstract class BrowserTest {
  /** Whether commands go through the extension, as {@code -Dchromecdp.via=extension} asks. */
  protected static final boolean VIA_EXTENSION =
      "extension".equals(System.getProperty("chromecdp.via"));

  private static final Registry REGISTRY = Registry.load();
  private static final Host HOST = new Host(true);
  private static final Pipeline PIPELINE = new Pipeline(REGISTRY, HOST);

  protected final Chromium chromium = Chromium.shared();
  protected final Site site = new Site();

  /** The caller's variables, which a test may change. */
  protected final Map<String, String> variables = new HashMap<>();

  /** The caller's home and working directory. */
  @TempDir protected Path home = Path.of("");

  private final List<String> tabsBefore = chromium.tabs();
  private String tab = "";

  protected BrowserTest() {}

  @AfterEach
  void closeWhatTheTestOpened() {
    if (Files.exists(environment().stateFolder().resolve("workspaces.json"))) {
      reconnect(); // Otherwise the closing would be recorded while the home is being deleted.
    }
    chromium.tabs().stream()
        .filter(id -> !tabsBefore.contains(id))
        .forEach(id -> chromium.send("Target.closeTarget", "targetId", id));
    // The next test counts tabs, and shares its host's cookies whatever the port.
    Deadline deadline = Deadline.in(Duration.ofSeconds(10));
    while (!tabsBefore.containsAll(chromium.tabs()) && !deadline.passed()) {
      deadline.pause(Duration.ofMillis(5));
    }
    chromium.send("Storage.clearCookies");
    site.close();
  }

  /** Opens a page in a new background tab, which becomes the current one. Gives the tab's id. */
  protected String open(String html) {
    return open("/page", html);
  }

  protected String open(String path, String html) {
    tab = ok("open", site.serve(path, html)).path("id").asString();
    return tab;
  }

  /** Evaluates an expression in the tab that was opened last, and gives its value as JSON text. */
  protected String page(String expression) {
    JsonNode value = chromium.evaluate(tab, expression);
    return value.isMissingNode()
        ? "undefined"
        : value.isString() ? value.asString() : value.toString();
  }

  /** Fails unless the expression comes to have this value, in the form that {@link #page} gives. */
  protected void eventually(String expected, String expression) {
    Deadline deadline = Deadline.in(Duration.ofSeconds(10));
    String seen = lookAt(expression);
    while (!seen.equals(expected) && !deadline.passed()) {
      deadline.pause(Duration.ofMillis(20));
      seen = lookAt(expression);
    }
    assertEquals(expected, seen, expression);
  }

  /** A page that is being waited for may be between two documents. */
  private String lookAt(String expression) {
    try {
      return page(expression);
    } catch (CdpError error) {
      return error.getMessage();
    }
  }

  /** The {@code result} of a command that must succeed. */
  protected JsonNode ok(String... arguments) {
    return envelope(0, arguments).path("result");
  }

  /** The {@code error} of a command that must fail with this code. */
  protected JsonNode fails(ErrorCode code, String... arguments) {
    JsonNode error = envelope(code.exit(), arguments).path("error");
    assertEquals(Text.lower(code.name()), error.path("code").asString(), error::toString);
    assertFalse(error.path("hint").asString().isBlank(), error::toString);
    return error;
  }

  protected JsonNode envelope(int exit, String... arguments) {
    return Json.parse(
        output(
            exit, Stream.concat(Stream.of("--json"), Stream.of(arguments)).toArray(String[]::new)));
  }

  /** What a command that must succeed prints for people, without the last line break. */
  protected String text(String... arguments) {
    return output(0, arguments).stripTrailing();
  }

  /** Forgets the browser and all that was known of its tabs, as when the daemon is restarted. */
  protected static void reconnect() {
    HOST.browsers().close(false);
  }

  protected Reply run(String... arguments) {
    return prepare(arguments).run();
  }

  /** What a command that streams printed, and how it ended. */
  public record Printed(int exit, List<String> lines, String err) {
    public List<JsonNode> json() {
      return lines.stream().map(Json::parse).toList();
    }
  }

  /** Runs a command that may read this standard input and print as it goes. */
  protected Printed streamed(String input, String... arguments) {
    Iterator<String> lines = Stream.of(input.split("\n", -1)).iterator();
    StringBuilder out = new StringBuilder();
    StringBuilder err = new StringBuilder();
    Live caller =
        new Live() {
          @Override
          public synchronized void out(String text) {
            out.append(text);
          }

          @Override
          public synchronized void err(String text) {
            err.append(text);
          }

          @Override
          public Optional<String> readLine() {
            return lines.hasNext() ? Optional.of(lines.next()) : Optional.empty();
          }
        };
    Reply reply = prepare(caller, arguments).run();
    return new Printed(
        reply.exit(), (out + new String(reply.out(), UTF_8)).lines().toList(), err + reply.err());
  }

  /** For a caller that is written to, or asked, while the command runs. */
  protected Call prepare(Live caller, String... arguments) {
    return PIPELINE.prepare(Invocation.live(List.of(arguments), environment(), caller));
  }

  Call prepare(String... arguments) {
    return PIPELINE.prepare(new Invocation(List.of(arguments), environment(), _ -> {}));
  }

  private Environment environment() {
    Map<String, String> all =
        new HashMap<>(
            Map.of(
                "HOME",
                home.toString(),
                "CHROME_CDP_PORT_FILE",
                chromium.portFile().toString(),
                "CHROME_CDP_NO_LAUNCH",
                "1",
                "CHROME_CDP_TIMEOUT",
                "15s"));
    if (VIA_EXTENSION) {
      all.put("CHROME_CDP_VIA", "extension");
    }
    all.putAll(variables);
    Environment environment = new Environment(home, all);
    if (VIA_EXTENSION && Pairing.of(environment).isEmpty()) {
      chromium.extension().store(environment);
    }
    return environment;
  }

  /**
   * Whether these commands go through the extension, which cannot do what this one asks. It must
   * then fail, saying so.
   */
  protected boolean beyondExtension(String... arguments) {
    if (VIA_EXTENSION) {
      assertHas(fails(ErrorCode.CDP_ERROR, arguments), "an extension cannot");
    }
    return VIA_EXTENSION;
  }

  /** Writes the caller's config file. */
  protected void config(String toml) {
    PrivateFiles.write(home.resolve(".config/chrome-cdp/config.toml"), toml);
  }

  protected static void assertHas(Object whole, String part) {
    assertTrue(whole.toString().contains(part), () -> "%s is not in %s".formatted(part, whole));
  }

  protected static void assertLacks(Object whole, String part) {
    assertFalse(whole.toString().contains(part), () -> "%s is in %s".formatted(part, whole));
  }

  private String output(int exit, String... arguments) {
    Reply reply = run(arguments);
    String out = new String(reply.out(), UTF_8);
    assertEquals(
        exit,
        reply.exit(),
        () ->
            Text.cut(String.join(" ", arguments), 300)
                + " gave "
                + Text.cut(out + reply.err(), 2000));
    return out;
  }
}
