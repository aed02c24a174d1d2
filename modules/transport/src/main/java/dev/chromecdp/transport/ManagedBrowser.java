package dev.chromecdp.transport;

import dev.chromecdp.core.Background;
import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.PrivateFiles;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.core.settings.Settings;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The browser that we launch when the person's own cannot be reached, on a profile of ours. */
final class ManagedBrowser {
  private static final Duration LONGEST_START = Duration.ofSeconds(30);
  private static final List<String> DISPLAY_VARIABLES = List.of("DISPLAY", "WAYLAND_DISPLAY");

  private final Settings settings;
  private final Dialer dialer;
  private final Consumer<String> notes;
  private final Profile profile;

  ManagedBrowser(Settings settings, Dialer dialer, Consumer<String> notes) {
    this.settings = settings;
    this.dialer = dialer;
    this.notes = notes;
    profile = Profile.managed(settings);
  }

  /** Connects to the browser that an earlier process left on the profile. */
  Optional<Link> adopt() {
    return PortFile.dial(profile.portFile(), dialer)
        .map(
            link -> {
              notes.accept(explanation("using"));
              // The profile may be one that the person runs a browser on. That one is not ours to
              // close.
              Link.Managed managed =
                  profile
                      .process()
                      .filter(
                          process ->
                              PrivateFiles.read(launchRecord())
                                  .equals(Optional.of(String.valueOf(process.pid()))))
                      .map(
                          process ->
                              new Link.Managed(
                                  process, link.isHeadless(Deadline.in(LONGEST_START)), true))
                      .orElse(null);
              return new Link(link.connection(), false, managed);
            });
  }

  Link launch() {
    Path program = BrowserProgram.find(settings);
    boolean headless =
        settings.get(Setting.HEADLESS)
            || settings.environment().bounds().headlessOnly()
            || !hasDisplay();
    Path log = PrivateFiles.folder(profile.folder()).resolve("chrome-cdp.log");
    PrivateFiles.delete(profile.portFile());
    Process process = start(program, headless, log);
    try {
      for (Deadline deadline = Deadline.in(LONGEST_START);
          process.isAlive() && !deadline.passed();
          deadline.pause(Duration.ofMillis(10))) {
        Optional<Link> link = PortFile.dial(profile.portFile(), dialer);
        if (link.isPresent()) {
          // The program may be a script that started the real one as its child.
          ProcessHandle browser = profile.process().orElse(process.toHandle());
          PrivateFiles.write(launchRecord(), String.valueOf(browser.pid()));
          notes.accept(explanation(headless ? "launched, without windows," : "launched"));
          return new Link(
              link.get().connection(), false, new Link.Managed(browser, headless, false));
        }
      }
      throw new Failure(
          ErrorCode.CONNECTION_FAILED,
          "%s %s%s"
              .formatted(
                  program,
                  process.isAlive()
                      ? "did not open its debugging port in time"
                      : "ended with status " + process.exitValue(),
                  Background.tail(log)),
          "close any browser that has %s open, or choose another --profile-dir"
              .formatted(profile.folder()));
    } catch (Failure e) {
      process.destroy();
      throw e;
    }
  }

  private Process start(Path program, boolean headless, Path log) {
    List<String> command =
        new ArrayList<>(
            List.of(
                program.toString(),
                "--remote-debugging-port=0",
                "--user-data-dir=" + profile.folder(),
                "--no-first-run",
                "--no-default-browser-check",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync"));
    if (headless) {
      command.addAll(List.of("--headless", "--window-size=1280,900"));
      // Chrome exits when its debugging pipe closes, so this one cannot outlive us, even a kill -9.
      command =
          new ArrayList<>(
              Background.inShell("exec \"$@\" --remote-debugging-pipe 3<&0 4>/dev/null", command));
    }
    if (System.getProperty("user.name").equals("root")) {
      command.add("--no-sandbox"); // Chrome will not start as root with its sandbox on.
    }
    command.add("about:blank");
    ProcessBuilder builder = Background.process(command, log);
    builder.environment().keySet().removeAll(DISPLAY_VARIABLES);
    builder.environment().putAll(settings.environment().variables());
    // The launcher sets LC_ALL for the JVM's sake. It is not the person's language.
    builder
        .environment()
        .keySet()
        .removeIf(name -> name.equals("LC_ALL") || name.startsWith("CHROME_CDP_"));
    try {
      return builder.start();
    } catch (IOException e) {
      throw new Failure(
          ErrorCode.CONNECTION_FAILED,
          "cannot launch the browser: " + e.getMessage(),
          "set CHROME_CDP_BROWSER_BIN to a browser that runs");
    }
  }

  private boolean hasDisplay() {
    return Platform.current() != Platform.LINUX
        || DISPLAY_VARIABLES.stream()
            .anyMatch(name -> settings.environment().variable(name).isPresent());
  }

  private Path launchRecord() {
    return profile.folder().resolve("chrome-cdp.pid");
  }

  private String explanation(String how) {
    return "%s a browser on a separate profile (%s), which is not signed in as you are. To drive yours instead, %s, then run: chrome-cdp daemon stop"
        .formatted(how, profile.folder(), LocalBrowser.HOW_TO_ATTACH);
  }
}
