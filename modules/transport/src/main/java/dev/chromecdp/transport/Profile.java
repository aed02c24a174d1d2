package dev.chromecdp.transport;

import dev.chromecdp.core.Environment;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.core.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A browser's user data folder. */
record Profile(Path folder) {
  /** Where the browsers that we know keep their everyday profiles, the preferred first. */
  static List<Profile> everyday(Environment environment) {
    Path home = environment.home();
    Stream<Path> folders =
        switch (Platform.current()) {
          case MAC ->
              Stream.of(
                      "Google/Chrome",
                      "Chromium",
                      "BraveSoftware/Brave-Browser",
                      "Microsoft Edge",
                      "Vivaldi",
                      "Arc/User Data")
                  .map(home.resolve("Library/Application Support")::resolve);
          case WINDOWS ->
              Stream.of(
                      "Google/Chrome",
                      "Chromium",
                      "BraveSoftware/Brave-Browser",
                      "Microsoft/Edge",
                      "Vivaldi")
                  .map(
                      name ->
                          environment
                              .resolve(
                                  environment.variable("LOCALAPPDATA").orElse("~/AppData/Local"))
                              .resolve(name, "User Data"));
          case LINUX ->
              Stream.concat(
                  Stream.of(
                          "google-chrome",
                          "chromium",
                          "BraveSoftware/Brave-Browser",
                          "microsoft-edge",
                          "vivaldi")
                      .flatMap(
                          name ->
                              Stream.of(
                                  environment.configHome().resolve(name),
                                  home.resolve(".config", name))),
                  Stream.of(
                          "snap/chromium/common/chromium",
                          ".var/app/com.google.Chrome/config/google-chrome",
                          ".var/app/org.chromium.Chromium/config/chromium",
                          "snap/brave/current/.config/BraveSoftware/Brave-Browser",
                          ".var/app/com.brave.Browser/config/BraveSoftware/Brave-Browser",
                          ".var/app/com.microsoft.Edge/config/microsoft-edge")
                      .map(home::resolve));
        };
    return folders.distinct().map(Profile::new).toList();
  }

  /** That of the browser that we launch. */
  static Profile managed(Settings settings) {
    Environment environment = settings.environment();
    return new Profile(
        settings
            .given(Setting.PROFILE_DIR)
            .map(environment::locate)
            .orElseGet(() -> environment.cacheFolder().resolve("profile")));
  }

  Path portFile() {
    return folder.resolve("DevToolsActivePort");
  }

  /** The browser that has the profile open. Its lock is a link to {@code <host>-<pid>}. */
  Optional<ProcessHandle> process() {
    try {
      String lock = Files.readSymbolicLink(folder.resolve("SingletonLock")).toString();
      return ProcessHandle.of(Long.parseLong(lock.substring(lock.lastIndexOf('-') + 1)));
    } catch (IOException | NumberFormatException _) {
      return Optional.empty();
    }
  }
}
