package dev.chromecdp.testkit;

import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Environment;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.transport.Link;
import dev.chromecdp.transport.Provider;
import dev.chromecdp.transport.Session;
import dev.chromecdp.transport.extension.ExtensionFolder;
import dev.chromecdp.transport.extension.Pairing;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The one real browser of a test run, and a connection to it that the product knows nothing of. */
public final class Chromium implements AutoCloseable {
  private static final Duration LONGEST = Duration.ofSeconds(30);
  private static @Nullable Chromium shared;

  private final Path profile;
  private final Link link;
  private @Nullable Pairing pairing;

  /** One of a test's own, which has windows if the variables say {@code CHROME_CDP_HEADLESS=0}. */
  public Chromium(Map<String, String> more) {
    try {
      profile = Files.createTempDirectory("chrome-cdp-test");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Map<String, String> variables = new HashMap<>(System.getenv());
    variables
        .keySet()
        .removeIf(name -> name.startsWith("CHROME_CDP_") && !name.equals("CHROME_CDP_BROWSER_BIN"));
    // With a port file that is named, the person's own browser is never looked for.
    variables.putAll(
        Map.of(
            "CHROME_CDP_PROFILE",
            profile.toString(),
            "CHROME_CDP_PORT_FILE",
            portFile().toString(),
            "CHROME_CDP_HEADLESS",
            "1",
            "XDG_CONFIG_HOME",
            profile.toString()));
    variables.putAll(more);
    link =
        Provider.of(new Settings(new Environment(profile, variables), Map.of())).connect(_ -> {});
  }

  public static synchronized Chromium shared() {
    if (shared == null) {
      shared = new Chromium(Map.of());
      Runtime.getRuntime().addShutdownHook(new Thread(shared::close));
    }
    return shared;
  }

  /** Loads an extension, and gives its id. */
  public String load(Path folder) {
    return send("Extensions.loadUnpacked", "path", folder.toString()).path("id").asString();
  }

  /** The target of the extension's worker, while that runs. */
  public Optional<String> worker() {
    return send("Target.getTargets")
        .path("targetInfos")
        .valueStream()
        .filter(target -> target.path("url").asString().matches("chrome-extension:.*/worker\\.js"))
        .map(target -> target.path("targetId").asString())
        .findFirst();
  }

  /** The value of an expression in the extension's worker, which has Chrome's extension API. */
  public JsonNode inWorker(String expression) {
    Deadline deadline = Deadline.in(LONGEST);
    while (!worker()
        .map(id -> evaluate(id, "!!globalThis.chrome?.tabs").asBoolean())
        .orElse(false)) {
      deadline.check("the extension's worker");
      deadline.pause(Duration.ofMillis(20));
    }
    return evaluate(worker().orElseThrow(), expression);
  }

  /** The value of an expression in a target, once that has settled. */
  public JsonNode evaluate(String target, String expression) {
    JsonNode reply =
        sendTo(
            target,
            "Runtime.evaluate",
            "expression",
            expression,
            "returnByValue",
            true,
            "awaitPromise",
            true);
    assertFalse(reply.has("exceptionDetails"), () -> expression + " threw: " + reply);
    return reply.path("result").path("value");
  }

  /** Loads the extension, with a port and a secret of its own, unless that has been done. */
  public synchronized Pairing extension() {
    if (pairing == null) {
      Environment owner = new Environment(profile, Map.of("HOME", profile.toString()));
      pairing = ExtensionFolder.write(owner, false);
      load(ExtensionFolder.of(owner));
    }
    return pairing;
  }

  public Path portFile() {
    return profile.resolve("DevToolsActivePort");
  }

  /** Sends a command to the browser itself. */
  public JsonNode send(String method, @Nullable Object... parameters) {
    return Deadline.in(LONGEST).await(link.connection().browser().send(method, parameters), method);
  }

  /** Sends a command to a tab, on a session that lasts no longer. */
  public JsonNode sendTo(String tab, String method, @Nullable Object... parameters) {
    Session session =
        link.connection()
            .browser()
            .child(send("Target.attachToTarget", "targetId", tab, "flatten", true));
    try {
      return Deadline.in(LONGEST).await(session.send(method, parameters), method);
    } finally {
      session.detach();
    }
  }

  /** Ends a tab's renderer, and returns once the browser has noticed. */
  public void crash(String tab) {
    Session session =
        link.connection()
            .browser()
            .child(send("Target.attachToTarget", "targetId", tab, "flatten", true));
    CompletableFuture<JsonNode> crashed = new CompletableFuture<>();
    session.on("Inspector.targetCrashed", crashed::complete);
    session.post("Page.crash");
    var _ = Deadline.in(LONGEST).await(crashed, "the tab to crash");
    session.detach();
  }

  public List<String> tabs() {
    return send("Target.getTargets", "filter", List.of(Map.of("type", "page")))
        .path("targetInfos")
        .valueStream()
        .map(tab -> tab.path("targetId").asString())
        .toList();
  }

  @Override
  public void close() {
    link.endManagedBrowser();
    try (Stream<Path> files = Files.walk(profile)) {
      files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
    } catch (IOException | UncheckedIOException _) {
      // One of the browser's helper processes was still at work in the folder.
    }
  }
}
