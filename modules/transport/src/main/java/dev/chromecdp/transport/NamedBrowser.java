package dev.chromecdp.transport;

import dev.chromecdp.core.settings.Settings;
import java.net.URI;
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
  public Link connect(Consumer<String> notes) {
    return new Dialer(settings, notes).dial(address);
  }
}
