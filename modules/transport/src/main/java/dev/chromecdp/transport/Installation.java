package dev.chromecdp.transport;

import dev.chromecdp.core.Json;
import dev.chromecdp.core.settings.Settings;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;

/**
 * A browser's user data folder, as far as can be told without connecting, which might prompt.
 *
 * @param reachable whether something listens on the port that its port file names
 */
public record Installation(
    String path, boolean managed, boolean running, boolean reachable, List<Person> profiles) {
  private static final int KNOCK_MILLIS = 300;

  /** One of the profiles in it. The account that it is signed in to is left out. */
  public record Person(String directory, String name) {}

  /** Those of the browsers that we know, and the managed one. */
  public static List<Installation> all(Settings settings) {
    Profile own = Profile.managed(settings);
    return Stream.concat(Profile.everyday(settings.environment()).stream(), Stream.of(own))
        .distinct()
        .filter(profile -> Files.isDirectory(profile.folder()))
        .map(
            profile ->
                new Installation(
                    profile.folder().toString(),
                    profile.equals(own),
                    profile.process().isPresent(),
                    PortFile.read(profile.portFile())
                        .filter(endpoint -> listens(endpoint.address()))
                        .isPresent(),
                    people(profile.folder())))
        .toList();
  }

  private static boolean listens(URI address) {
    try (Socket socket = new Socket(Proxy.NO_PROXY)) {
      socket.connect(new InetSocketAddress(address.getHost(), address.getPort()), KNOCK_MILLIS);
      return true;
    } catch (IOException _) {
      return false;
    }
  }

  private static List<Person> people(Path folder) {
    try {
      return Json.parse(Files.readString(folder.resolve("Local State")))
          .path("profile")
          .path("info_cache")
          .propertyStream()
          .map(entry -> new Person(entry.getKey(), entry.getValue().path("name").asString("")))
          .toList();
    } catch (IOException | JacksonException _) {
      return List.of(); // The browser has never run, or is writing the file now.
    }
  }
}
