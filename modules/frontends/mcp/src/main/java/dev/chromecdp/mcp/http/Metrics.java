package dev.chromecdp.mcp.http;

import dev.chromecdp.core.Text;
import dev.chromecdp.mcp.protocol.Calls;
import java.util.stream.Collectors;

/** The server's figures in Prometheus's text format. They need no key, so they name no tenant. */
final class Metrics {
  static final String TYPE = "text/plain; version=0.0.4; charset=utf-8";

  private Metrics() {}

  static String of(long uptime, int sessions, Calls calls) {
    return gauge("uptime_seconds", "Time since the server started.", uptime)
        + gauge("sessions", "HTTP sessions that are open.", sessions)
        + gauge("tool_calls_running", "Tool calls under way.", calls.running())
        + heading("tool_calls_total", "counter", "Tool calls that have ended.")
        + calls.tallies().entrySet().stream()
            .map(
                tally ->
                    "chrome_cdp_tool_calls_total{tool=%s,outcome=%s} %s\n"
                        .formatted(
                            Text.quote(tally.getKey().tool()),
                            Text.quote(tally.getKey().outcome()),
                            tally.getValue()))
            .sorted()
            .collect(Collectors.joining());
  }

  private static String gauge(String name, String help, long value) {
    return heading(name, "gauge", help) + "chrome_cdp_" + name + " " + value + "\n";
  }

  private static String heading(String name, String type, String help) {
    return "# HELP chrome_cdp_%1$s %2$s\n# TYPE chrome_cdp_%1$s %3$s\n".formatted(name, help, type);
  }
}
