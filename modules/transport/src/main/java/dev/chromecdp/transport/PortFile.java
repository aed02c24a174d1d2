package dev.chromecdp.transport;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.PrivateFiles;
import java.net.URI;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** {@code DevToolsActivePort}, in which a browser leaves its port and the path of its socket. */
final class PortFile {
  private static final Pattern CONTENT = Pattern.compile("(\\d{1,5})\\s+(/[\\w/-]+)\\s*");

  private PortFile() {}

  /** Connects to the browser that wrote the file. The file outlives it, so there may be none. */
  static Optional<Link> dial(Path file, Dialer dialer) {
    try {
      return PrivateFiles.read(file)
          .map(CONTENT::matcher)
          .filter(Matcher::matches)
          .map(
              content ->
                  dialer.dial(URI.create("ws://127.0.0.1:" + content.group(1) + content.group(2))));
    } catch (Failure e) {
      if (e.code() == ErrorCode.CONNECTION_FAILED || e.code() == ErrorCode.GENERIC) {
        return Optional.empty();
      }
      throw e;
    }
  }
}
