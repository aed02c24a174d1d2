package dev.chromecdp.testkit;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Environment;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.transport.Link;
import dev.chromecdp.transport.Provider;
import dev.chromecdp.transport.Session;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The one real browser of a test run, and a connection to it that the product knows nothing of. */
public final class Chromium {
  private static final Duration LONGEST = Duration.ofSeconds(30);
  private static final Chromium SHARED = new Chromium();

  private final Path profile;
  private final Link link;

  private Chromium() {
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
    link =
        Provider.of(new Settings(new Environment(profile, variables), Map.of())).connect(_ -> {});
    Runtime.getRuntime().addShutdownHook(new Thread(this::end));
  }

  public static Chromium shared() {
    return SHARED;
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

  public List<String> tabs() {
    return send("Target.getTargets", "filter", List.of(Map.of("type", "page")))
        .path("targetInfos")
        .valueStream()
        .map(tab -> tab.path("targetId").asString())
        .toList();
  }

  private void end() {
    link.endManagedBrowser();
    try (Stream<Path> files = Files.walk(profile)) {
      files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
    } catch (IOException | UncheckedIOException _) {
      // One of the browser's helper processes was still at work in the folder.
    }
  }
}
