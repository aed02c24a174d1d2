package dev.chromecdp.tests;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.client.Client;
import dev.chromecdp.core.Audience;
import dev.chromecdp.core.Bounds;
import dev.chromecdp.core.Environment;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.mcp.tools.Catalog;
import dev.chromecdp.mcp.tools.Job;
import dev.chromecdp.mcp.tools.Runner;
import dev.chromecdp.mcp.tools.Workspaces;
import dev.chromecdp.policy.Access;
import dev.chromecdp.policy.Policy;
import dev.chromecdp.testkit.BrowserTest;
import dev.chromecdp.verbs.Host;
import dev.chromecdp.verbs.pipeline.Registry;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The cancel comes from the report of progress, which is made when no step is running. */
class McpBatchCancelTest extends BrowserTest {
  private final Job job = new Job(this::cancelAtSecondStep);

  private void cancelAtSecondStep(String progress) {
    if (progress.equals("step 2 of 2")) {
      job.cancel();
    }
  }

  @Test
  void aCancelBetweenTwoStepsLetsTheButtonGoWithNoClick() {
    String tab =
        open(
            """
            <button style="width:200px;height:200px">Hold</button>
            <script>
            var seen = [];
            for (const type of ['mousedown', 'mouseup']) addEventListener(type, () => seen.push(type));
            document.querySelector('button').onclick = () => seen.push('click');
            </script>
            """);
    String batch =
        """
        {"steps": [
          {"tool": "chrome_cdp_mouse", "arguments": {"action": "down", "coordinate": ["50,50"], "target": "%1$s"}},
          {"tool": "chrome_cdp_mouse", "arguments": {"action": "up", "target": "%1$s"}}]}
        """
            .formatted(tab);
    Host host = new Host(true);
    try (Client client = new Client(host)) {
      Bounds bounds = new Bounds(Audience.LOCAL, false, false, List.of(), null);
      var outcome =
          runner(host, client).call("chrome_cdp_batch", Json.parse(batch), bounds, List::of, job);
      assertTrue(outcome.cancelled(), outcome::text);
      eventually("mousedown,mouseup", "seen.join()");
    }
  }

  private Runner runner(Host host, Client client) {
    Environment environment =
        new Environment(
            home,
            Map.of(
                "HOME", home.toString(),
                "XDG_RUNTIME_DIR", home.toString(),
                "CHROME_CDP_PORT_FILE", chromium.portFile().toString(),
                "CHROME_CDP_NO_LAUNCH", "1",
                "CHROME_CDP_NO_DAEMON", "1"));
    Settings settings =
        new Settings(environment, Map.of("allow", List.of("127.0.0.1:*", "localhost:*")));
    Policy policy = new Policy(settings, "mcp", Access.META, _ -> false);
    return new Runner(
        new Catalog(List.copyOf(Registry.load().entries()), List.of("full"), policy),
        client,
        new Workspaces(host.authority(environment)),
        settings,
        policy,
        _ -> {});
  }
}
