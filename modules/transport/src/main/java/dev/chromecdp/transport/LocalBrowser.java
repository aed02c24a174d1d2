package dev.chromecdp.transport;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.core.settings.Settings;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The person's own browser, found by its port file; failing that, one that we launch. */
record LocalBrowser(Settings settings) implements Provider {
  static final String HOW_TO_ATTACH =
      "load the extension in your own browser (chrome-cdp extension path says how) or turn on"
          + " remote debugging there at chrome://inspect/#remote-debugging";

  @Override
  public String key() {
    String choice =
        portFile().map(Path::toString).orElse("")
            + settings
                .given(Setting.PROFILE_DIR)
                .map(settings.environment()::locate)
                .map(Path::toString)
                .orElse("");
    return choice.isEmpty() ? label() : label() + "-" + Integer.toHexString(choice.hashCode());
  }

  @Override
  public String label() {
    return "default";
  }

  @Override
  public Link connect(Consumer<String> notes) {
    Dialer dialer = new Dialer(settings, notes);
    List<Profile> profiles = Profile.everyday(settings.environment());
    for (Path file : portFiles()) {
      Optional<Link> link = PortFile.dial(file, dialer);
      if (link.isPresent()) {
        // On an everyday profile Chrome always asks, however quickly the person answered.
        return new Link(
            link.get().connection(), link.get().consented() || portFile().isEmpty(), null);
      }
    }
    ManagedBrowser managed = new ManagedBrowser(settings, dialer, notes);
    return managed
        .adopt()
        .orElseGet(
            () -> {
              if (settings.get(Setting.NO_LAUNCH)) {
                throw profiles.stream().anyMatch(profile -> profile.process().isPresent())
                    ? new Failure(
                        ErrorCode.NOT_DEBUG_ENABLED,
                        "a browser is running, but with remote debugging off",
                        HOW_TO_ATTACH)
                    : new Failure(
                        ErrorCode.CONNECTION_FAILED,
                        "no browser with remote debugging on was found, and launching one is turned"
                            + " off",
                        HOW_TO_ATTACH + ", or leave out --no-launch");
              }
              return managed.launch();
            });
  }

  @Override
  public List<Endpoint> endpoints() {
    return Stream.concat(portFiles().stream(), Stream.of(Profile.managed(settings).portFile()))
        .flatMap(file -> PortFile.read(file).stream())
        .toList();
  }

  /** Whether the settings point at one browser, by its port file or its folder. */
  boolean isChosen() {
    return !key().equals(label());
  }

  private List<Path> portFiles() {
    return portFile()
        .map(List::of)
        .orElseGet(
            () ->
                Profile.everyday(settings.environment()).stream().map(Profile::portFile).toList());
  }

  private Optional<Path> portFile() {
    return settings
        .environment()
        .variable("CHROME_CDP_PORT_FILE")
        .map(settings.environment()::locate);
  }
}
