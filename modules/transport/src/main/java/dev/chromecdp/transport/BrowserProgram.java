package dev.chromecdp.transport;

import dev.chromecdp.core.Environment;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.core.settings.Settings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds an installed browser to launch. */
public final class BrowserProgram {
  private static final List<String> ON_PATH =
      List.of(
          "google-chrome",
          "google-chrome-stable",
          "chromium",
          "chromium-browser",
          "brave-browser",
          "microsoft-edge",
          "vivaldi");

  private BrowserProgram() {}

  /** The program that the settings name, or else the first of the usual ones. */
  public static Path find(Settings settings) {
    Environment environment = settings.environment();
    Optional<String> chosen = settings.given(Setting.BROWSER_BIN);
    Stream<Path> candidates =
        chosen
            .map(
                name ->
                    Stream.concat(environment.onPath(name), Stream.of(environment.locate(name))))
            .orElseGet(() -> usual(environment));
    return candidates
        .filter(path -> Files.isRegularFile(path) && Files.isExecutable(path))
        .findFirst()
        .orElseThrow(
            () ->
                new Failure(
                    ErrorCode.CONNECTION_FAILED,
                    chosen
                        .map(name -> "browser_bin is not a program: " + name)
                        .orElse(
                            "no browser is running with remote debugging on, and none is installed"
                                + " to launch"),
                    "install Chrome or Chromium (on Debian: sudo apt-get install chromium), or set"
                        + " CHROME_CDP_BROWSER_BIN"));
  }

  private static Stream<Path> usual(Environment environment) {
    return switch (Platform.current()) {
      case LINUX -> ON_PATH.stream().flatMap(name -> environment.onPath(name));
      case MAC ->
          Stream.of("Google Chrome", "Chromium", "Brave Browser", "Microsoft Edge", "Vivaldi")
              .map(name -> Path.of("/Applications", name + ".app", "Contents/MacOS", name));
      case WINDOWS ->
          Stream.of("Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe")
              .flatMap(
                  program ->
                      Stream.of("ProgramFiles", "ProgramFiles(x86)", "LOCALAPPDATA")
                          .flatMap(base -> environment.variable(base).stream())
                          .map(base -> Path.of(base, program)));
    };
  }
}
