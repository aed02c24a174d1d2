package dev.chromecdp.targeting;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.chromecdp.core.Environment;
import dev.chromecdp.policy.Addresses;
import dev.chromecdp.policy.Origin;
import java.io.IOException;
import java.net.URI;
import java.net.URLDecoder;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;

/** Pages that tell of every tab, and so are no workspace's to read. */
final class Backstage {
  private static final Pattern LOOPBACK =
      Pattern.compile("127\\..*|0\\.0\\.0\\.0|(.*\\.)?localhost|\\[[0:]*1?]");

  private Backstage() {}

  /** The browser's own pages, its debugging port, and the files in which we keep our state. */
  static boolean includes(String address, URI socket, Environment environment) {
    String url = address.replaceFirst("^view-source:", "");
    if (url.startsWith("file:")) {
      return file(url)
          .filter(
              path ->
                  path.startsWith(real(environment.stateFolder()))
                      || path.startsWith(real(environment.runtimeFolder())))
          .isPresent();
    }
    return !Addresses.isWebPage(url)
        || (url.contains(":" + socket.getPort())
            && Origin.of(url)
                .filter(origin -> origin.port() == socket.getPort())
                .filter(
                    origin ->
                        origin.host().equals(socket.getHost())
                            || LOOPBACK.matcher(origin.host()).matches())
                .isPresent());
  }

  private static Optional<Path> file(String url) {
    try {
      String path = url.replaceFirst("^file://[^/]*", "").replaceFirst("[?#].*", "");
      return Optional.of(real(Path.of(URLDecoder.decode(path.replace("+", "%2B"), UTF_8))));
    } catch (IllegalArgumentException _) {
      return Optional.empty();
    }
  }

  private static Path real(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException _) {
      return path.normalize();
    }
  }
}
