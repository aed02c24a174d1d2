package dev.chromecdp.transport;

import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.core.settings.Settings;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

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

  /**
   * The provider that the settings ask for. An address that is named never falls back to another.
   */
  static Provider of(Settings settings) {
    Optional<URI> port =
        Optional.of(settings.get(Setting.PORT))
            .filter(number -> number > 0)
            .map(number -> URI.create("http://127.0.0.1:" + number));
    return settings
        .given(Setting.ENDPOINT)
        .or(() -> port)
        .<Provider>map(address -> new NamedBrowser(address, settings))
        .orElseGet(() -> new LocalBrowser(settings));
  }

  static String hostAndPort(URI address) {
    return address.getHost() + ":" + (address.getPort() < 0 ? 80 : address.getPort());
  }
}
