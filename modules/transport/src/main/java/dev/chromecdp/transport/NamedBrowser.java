package dev.chromecdp.transport;

import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.core.settings.Settings;
import java.net.URI;
import java.util.List;
import java.util.function.Consumer;

/** The browser at the address that {@code --endpoint} or {@code --port} gives. */
record NamedBrowser(URI address, Settings settings) implements Provider {
  @Override
  public String key() {
    return label().replace(':', '_');
  }

  @Override
  public String label() {
    return Provider.hostAndPort(address);
  }

  @Override
  public List<Endpoint> endpoints() {
    return List.of(
        new Endpoint(
            address, settings.given(Setting.ENDPOINT).isPresent() ? "flag" : "port", null));
  }

  @Override
  public Link connect(Consumer<String> notes) {
    return new Dialer(settings, notes).dial(address);
  }
}
