package dev.chromecdp.transport;

import dev.chromecdp.core.Failure;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.core.settings.Via;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** A way to a browser. */
public interface Provider {
  /** Equal for providers that lead to the same browser, and fit for a file name. Needs no I/O. */
  String key();

  /** What users are shown: {@code host:port}, or {@code default}. */
  String label();

  /** The addresses that would be tried, in order. Nothing is connected to. */
  List<Endpoint> endpoints();

  /** Connects, telling {@code notes} whatever the user should know meanwhile. */
  Link connect(Consumer<String> notes);

  /** The providers that it may come down to now, the preferred first. Nothing is waited for. */
  default List<Provider> routes() {
    return List.of(this);
  }

  /** The one to use, given which are connected already. It may wait for the extension. */
  default Provider route(Predicate<Provider> connected) {
    return this;
  }

  /**
   * The provider that the settings ask for. An address that is named never falls back to another.
   */
  static Provider of(Settings settings) {
    Optional<URI> port =
        Optional.of(settings.get(Setting.PORT))
            .filter(number -> number > 0)
            .map(number -> URI.create("http://127.0.0.1:" + number));
    boolean flagged =
        settings.flag(Setting.ENDPOINT).isPresent()
            || settings.flag(Setting.PORT).filter(number -> number > 0).isPresent();
    if (flagged && settings.flag(Setting.VIA).equals(Optional.of(Via.EXTENSION))) {
      throw Failure.usage(
          "--via extension uses no debugging address, and one is given", "leave one of them out");
    }
    return settings
        .given(Setting.ENDPOINT)
        .or(() -> port)
        .filter(_ -> flagged || !settings.flag(Setting.VIA).equals(Optional.of(Via.EXTENSION)))
        .<Provider>map(address -> new NamedBrowser(address, settings))
        .orElseGet(() -> new UsualBrowser(settings));
  }

  static String hostAndPort(URI address) {
    return address.getHost() + ":" + (address.getPort() < 0 ? 80 : address.getPort());
  }
}
