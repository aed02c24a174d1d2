package dev.chromecdp.transport;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Durations;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.core.settings.Settings;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.time.Duration;
import java.util.function.Consumer;
import tools.jackson.core.JacksonException;

/** Opens the connection to a debugging address, and waits while Chrome asks for consent. */
final class Dialer {
  private static final Duration USUAL_UPGRADE = Duration.ofSeconds(2);
  private static final int HTTP_MILLIS = 5000;

  private final Duration consentTimeout;
  private final Consumer<String> notes;

  Dialer(Settings settings, Consumer<String> notes) {
    consentTimeout = settings.get(Setting.CONSENT_TIMEOUT);
    this.notes = notes;
  }

  /** Connects to a {@code ws://} address, or to the one that an {@code http://} address names. */
  Link dial(URI address) {
    boolean named = address.getScheme().equals("ws");
    URI socket = named ? address : socketOf(address);
    Connection connection = new Connection(socket);
    try {
      Deadline consent = Deadline.in(consentTimeout);
      boolean prompted = consent.atMost(USUAL_UPGRADE).poll(connection.opened()).isEmpty();
      if (prompted) {
        notes.accept(
            "waiting for Chrome: answer its \"Allow remote debugging?\" prompt, which may be behind"
                + " the window");
        var _ = consent.poll(connection.opened()).orElseThrow(this::unanswered);
      }
      return new Link(connection, prompted, null);
    } catch (Failure e) {
      connection.close();
      throw e;
    }
  }

  static Failure unreachable(URI address, String reason) {
    return new Failure(
            ErrorCode.CONNECTION_FAILED,
            "no browser answers at %s: %s".formatted(Provider.hostAndPort(address), reason),
            "check the address, and that the browser runs with remote debugging on")
        .with("endpoint", Provider.hostAndPort(address));
  }

  private Failure unanswered() {
    return new Failure(
        ErrorCode.CONSENT_PENDING,
        "Chrome's \"Allow remote debugging?\" prompt was not answered within "
            + Durations.format(consentTimeout),
        "find the prompt, which may be behind the window, choose Allow, and run the command again");
  }

  private static URI socketOf(URI address) {
    String base = "ws://" + Provider.hostAndPort(address);
    try {
      var request =
          (HttpURLConnection)
              address.resolve("/json/version").toURL().openConnection(Proxy.NO_PROXY);
      request.setConnectTimeout(HTTP_MILLIS);
      request.setReadTimeout(HTTP_MILLIS);
      try {
        if (request.getResponseCode() == HttpURLConnection.HTTP_NOT_FOUND) {
          // Debugging that was turned on at chrome://inspect serves no /json, and needs no id.
          return URI.create(base + "/devtools/browser");
        }
        String version = new String(request.getInputStream().readNBytes(1 << 16), UTF_8);
        // The host that Chrome names is its own idea, which is wrong behind a tunnel.
        return URI.create(
            base
                + URI.create(Json.parse(version).required("webSocketDebuggerUrl").asString())
                    .getRawPath());
      } finally {
        request.disconnect();
      }
    } catch (IOException e) {
      throw unreachable(address, String.valueOf(e.getMessage()));
    } catch (JacksonException | IllegalArgumentException _) {
      throw unreachable(address, "what listens there is not a browser's debugging port");
    }
  }
}
