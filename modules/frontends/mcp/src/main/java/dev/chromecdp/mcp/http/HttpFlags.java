package dev.chromecdp.mcp.http;

import dev.chromecdp.core.Failure;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags of the HTTP transport. */
public final class HttpFlags {
  @Option(
      names = "--http-port",
      paramLabel = "<n>",
      description = "The port to listen on; 0 takes a free one. Default: 3100.")
  private @Nullable Integer port;

  @Option(
      names = "--http-host",
      paramLabel = "<address>",
      description = "The address to listen on. Default: 127.0.0.1.")
  private @Nullable String host;

  @Option(
      names = "--http-name",
      paramLabel = "<name>",
      description = "Another name by which clients reach this server. Repeatable.")
  private List<String> names = new ArrayList<>();

  @Option(
      names = "--http-rate",
      paramLabel = "<n>",
      description = "Requests a second for each key, or five times that at once. Default: 100.")
  private int rate = 100;

  @Option(
      names = "--idle-timeout",
      paramLabel = "<dur>",
      description = "With --transport http: exit after this long with no session. Default: never.")
  private @Nullable Duration idleTimeout;

  public HttpFlags() {}

  /** Whether they say where to listen. */
  public boolean nameAnAddress() {
    return port != null || host != null;
  }

  public void validate() {
    if (port != null && (port < 0 || port > 65_535)) {
      throw Failure.usage("--http-port cannot be " + port, "give a number from 0 to 65535");
    } else if (rate < 1) {
      throw Failure.usage("--http-rate cannot be " + rate, "give 1 or more");
    } else if (idleTimeout != null && idleTimeout.isZero()) {
      throw Failure.usage("--idle-timeout cannot be 0", "leave it out for no timeout");
    }
  }

  InetSocketAddress address() {
    return new InetSocketAddress(
        Objects.requireNonNullElse(host, "127.0.0.1"), Objects.requireNonNullElse(port, 3100));
  }

  boolean answersTo(String name) {
    return name.equalsIgnoreCase(host) || names.stream().anyMatch(name::equalsIgnoreCase);
  }

  int rate() {
    return rate;
  }

  boolean tooIdle(Duration idle) {
    return idleTimeout != null && idle.compareTo(idleTimeout) >= 0;
  }
}
