package dev.chromecdp.transport;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;

/** {@code DevToolsActivePort}, in which a browser leaves its port and the path of its socket. */
final class PortFile {
  private static final Pattern CONTENT = Pattern.compile("(\\d{1,5})\\s+(/[\\w/-]+)\\s*");

  private PortFile() {}

  /** What the file says, if it is there and whole. */
  static Optional<Endpoint> read(Path file) {
    try {
      return Optional.of(CONTENT.matcher(Files.readString(file)))
          .filter(content -> content.matches() && Integer.parseInt(content.group(1)) <= 65535)
          .map(
              content ->
                  new Endpoint(
                      URI.create("ws://127.0.0.1:" + content.group(1) + content.group(2)),
                      "port-file",
                      file));
    } catch (IOException _) {
      return Optional.empty();
    }
  }

  /** Connects to the browser that wrote the file. The file outlives it, so there may be none. */
  static Optional<Link> dial(Path file, Dialer dialer) {
    try {
      return read(file).map(endpoint -> dialer.dial(endpoint.address()));
    } catch (Failure e) {
      if (e.code() == ErrorCode.CONNECTION_FAILED) {
        return Optional.empty();
      }
      throw e;
    }
  }
}
