package dev.chromecdp.transport;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.core.settings.Via;
import dev.chromecdp.transport.extension.Choice;
import dev.chromecdp.transport.extension.Pairing;
import dev.chromecdp.transport.extension.Reception;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The browser when no address is named: a profile that has the extension, or a local one. */
record UsualBrowser(Settings settings) implements Provider {
  /** What a user whose browser is closed waits, once, before we launch ours. */
  private static final Duration BRIEFLY = Duration.ofMillis(1500);

  @Override
  public String key() {
    return local().key();
  }

  @Override
  public String label() {
    return local().label();
  }

  @Override
  public List<Endpoint> endpoints() {
    return Stream.concat(
            pairing().stream().map(pairing -> new Endpoint(pairing.address(), "extension", null)),
            insists() ? Stream.empty() : local().endpoints().stream())
        .toList();
  }

  @Override
  public Link connect(Consumer<String> notes) {
    return route(_ -> false).connect(notes);
  }

  @Override
  public List<Provider> routes() {
    Optional<String> chosen = pairing().flatMap(_ -> new Choice(settings).get());
    return Stream.<Provider>concat(
            present().stream()
                .filter(profile -> chosen.map(profile.peer().about().id()::equals).orElse(true)),
            insists() || chosen.isPresent() ? Stream.empty() : Stream.of(local()))
        .toList();
  }

  @Override
  public Provider route(Predicate<Provider> connected) {
    Pairing pairing = pairing().orElse(null);
    if (pairing == null && insists()) {
      throw ExtensionProfile.unpaired();
    } else if (pairing == null) {
      return local();
    }
    Optional<String> chosen = new Choice(settings).get();
    if (chosen.isPresent()) {
      return chosen(pairing, chosen.get());
    }
    // Work that is under way in one browser does not move to another that has just been opened.
    if (!insists() && connected.test(local()) && present().stream().noneMatch(connected)) {
      return local();
    }
    List<ExtensionProfile> profiles = present();
    if (profiles.stream().noneMatch(connected)) {
      profiles = ExtensionProfile.all(pairing, expects() ? ExtensionProfile.PATIENCE : BRIEFLY);
    }
    if (profiles.size() > 1) {
      throw new Failure(
              ErrorCode.AMBIGUOUS_TARGET,
              profiles.size() + " profiles are connected, and this session has not chosen one",
              "choose with chrome-cdp browser use <id>; the extension's popup shows a profile's id")
          .with("browsers", profiles.stream().map(ExtensionProfile::shown).toList());
    } else if (profiles.isEmpty() && insists()) {
      throw ExtensionProfile.absent();
    }
    return profiles.isEmpty() ? local() : profiles.getFirst();
  }

  private static Provider chosen(Pairing pairing, String id) {
    return Reception.open(pairing)
        .await(peer -> peer.about().id().equals(id), ExtensionProfile.PATIENCE)
        .map(ExtensionProfile::new)
        .orElseThrow(
            () ->
                new Failure(
                    ErrorCode.CONNECTION_FAILED,
                    "profile %s, which this session chose, is not connected".formatted(id),
                    "open it, or choose again: chrome-cdp browser list, then browser use <id> or"
                        + " browser use --clear"));
  }

  /** Nothing unless the extension is set up, and the settings do not ask for another browser. */
  private Optional<Pairing> pairing() {
    boolean direct = settings.given(Setting.VIA).isPresent() || local().isChosen();
    return direct && !insists() ? Optional.empty() : Pairing.of(settings.environment());
  }

  private List<ExtensionProfile> present() {
    return pairing().flatMap(Reception::ifOpen).stream()
        .flatMap(reception -> reception.peers().stream())
        .map(ExtensionProfile::new)
        .toList();
  }

  private boolean insists() {
    return settings.given(Setting.VIA).equals(Optional.of(Via.EXTENSION));
  }

  /** Whether a slow extension is worth waiting for: its browser may be open, or nothing else is. */
  private boolean expects() {
    return insists()
        || settings.get(Setting.NO_LAUNCH)
        || Profile.everyday(settings.environment()).stream()
            .anyMatch(profile -> profile.process().isPresent());
  }

  private LocalBrowser local() {
    return new LocalBrowser(settings);
  }
}
