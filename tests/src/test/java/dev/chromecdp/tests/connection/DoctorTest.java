package dev.chromecdp.tests.connection;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.PrivateFiles;
import dev.chromecdp.testkit.BrowserTest;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class DoctorTest extends BrowserTest {
  @Test
  void provesALiveConnectionOrMakesOne() {
    reconnect();
    assertEquals(List.of("ready", "probe", "port-file"), facts(ok("doctor")));
    assertEquals(List.of("unverified", "none", "port-file"), facts(ok("doctor", "--no-probe")));
    ok("list");
    assertEquals(List.of("ready", "daemon", "port-file"), facts(ok("doctor")));
  }

  @Test
  void namesWhatIsWrongAndTheFix() throws IOException {
    assertEquals(
        "no_endpoint",
        fails(ErrorCode.CONNECTION_FAILED, "doctor", "--endpoint", site.origin())
            .path("state")
            .asString());
    variables.put("CHROME_CDP_PORT_FILE", "port");
    assertHas(fails(ErrorCode.CONNECTION_FAILED, "doctor").path("hint"), "chrome://inspect");
    Files.writeString(
        home.resolve("port"), URI.create(site.origin()).getPort() + "\n/devtools/browser/gone");
    assertHas(fails(ErrorCode.CONNECTION_FAILED, "doctor").path("message"), "earlier run");
    site.serve("/devtools/browser/gone", _ -> {});
    assertEquals(
        "consent_pending",
        fails(ErrorCode.CONSENT_PENDING, "doctor", "--consent-timeout", "1s")
            .path("state")
            .asString());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        ".config/vivaldi",
        "snap/chromium/common/chromium",
        ".var/app/org.chromium.Chromium/config/chromium"
      })
  void findsEachKindOfInstallationPastAStaleOne(String folder) throws IOException {
    variables.put("CHROME_CDP_PORT_FILE", "");
    PrivateFiles.write(
        home.resolve(".config/google-chrome/DevToolsActivePort"),
        URI.create(site.origin()).getPort() + "\n/devtools/browser/gone");
    PrivateFiles.write(
        home.resolve(folder, "DevToolsActivePort"), Files.readString(chromium.portFile()));
    PrivateFiles.write(
        home.resolve(folder, "Local State"),
        "{\"profile\":{\"info_cache\":{\"Default\":{\"name\":\"Work\",\"user_name\":\"dummy@a.test\"}}}}");
    assertHas(ok("doctor").path("port_file"), folder);
    assertHas(text("profile", "list"), folder + " (reachable)\n  Default  \"Work\"");
    assertLacks(ok("profile", "list"), "dummy");
  }

  @Test
  void aFrozenTabIsListedAsleepAndWakesForACommand() {
    String id =
        chromium
            .send(
                "Target.createTarget",
                "url",
                site.serve(
                    "/frozen",
                    "<title>Frozen</title><button onclick='setTimeout(() =>"
                        + " this.after(`done`))'>Go</button>"),
                "background",
                true)
            .path("targetId")
            .asString();
    assertTrue(
        Stream.generate(() -> text("list")).limit(2000).anyMatch(tabs -> tabs.contains("Frozen")));
    assertFalse(
        chromium
            .send("Target.getTargetInfo", "targetId", id)
            .path("targetInfo")
            .path("attached")
            .asBoolean());
    chromium.sendTo(id, "Page.setWebLifecycleState", "state", "frozen");
    ok("click", "button", "--target", id, "--wait-text", "done");
  }

  private static List<String> facts(JsonNode result) {
    return Stream.of("state", "via", "endpoint_source")
        .map(key -> result.path(key).asString())
        .toList();
  }
}
