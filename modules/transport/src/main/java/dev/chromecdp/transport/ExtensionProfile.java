package dev.chromecdp.transport;

import static java.util.Objects.requireNonNullElse;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Listed;
import dev.chromecdp.core.Product;
import dev.chromecdp.transport.extension.ExtensionFolder;
import dev.chromecdp.transport.extension.Pairing;
import dev.chromecdp.transport.extension.Peer;
import dev.chromecdp.transport.extension.Reception;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A profile whose extension is connected. */
public record ExtensionProfile(Peer peer) implements Provider {
  /** How long the extension gets to connect, where it is expected to. */
  public static final Duration PATIENCE = Duration.ofSeconds(5);

  public static final String HOW_TO_CONNECT =
      "open the browser, and check at chrome://extensions that chrome-cdp is on; chrome-cdp"
          + " extension path says how to load it";

  /** A profile as users see it. */
  public record Shown(String id, String browser, @Nullable String account, String state)
      implements Listed {
    @Override
    public String line() {
      return "%s  %s  %s%s"
          .formatted(
              id,
              browser,
              requireNonNullElse(account, "(not signed in)"),
              state.equals("ready") ? "" : "  " + state.replace('_', ' '));
    }
  }

  /** Every profile that is connected, once each has had the time to. */
  public static List<ExtensionProfile> all(Pairing pairing, Duration patience) {
    return Reception.open(pairing).everyone(patience).stream().map(ExtensionProfile::new).toList();
  }

  public static Failure unpaired() {
    return new Failure(
        ErrorCode.CONNECTION_FAILED,
        "the extension has not been set up",
        "run chrome-cdp extension path, and follow its three steps");
  }

  public static Failure absent() {
    return new Failure(
        ErrorCode.CONNECTION_FAILED, "the extension is not connected", HOW_TO_CONNECT);
  }

  public Shown shown() {
    Peer.About about = peer.about();
    return new Shown(
        about.id(),
        about.product(),
        about.account().isEmpty() ? null : about.account(),
        about.withheld() ? "taken_back" : about.current() ? "ready" : "outdated");
  }

  @Override
  public String key() {
    return label().replace(' ', '-');
  }

  @Override
  public String label() {
    return "extension " + peer.about().id();
  }

  @Override
  public List<Endpoint> endpoints() {
    return List.of(new Endpoint(peer.address(), "extension", null));
  }

  @Override
  public Link connect(Consumer<String> notes) {
    Peer.About about = peer.about();
    if (about.withheld()) {
      throw new Failure(
              ErrorCode.PERMISSION_DENIED,
              "the person has taken the browser back",
              "do not retry; only they can allow it again, with the extension's toolbar button")
          .with("rule", "taken back");
    } else if (!about.current()) {
      throw new Failure(
          ErrorCode.CONNECTION_FAILED,
          "the browser runs version %s of the extension, and chrome-cdp %s needs version %s"
              .formatted(about.build(), Product.VERSION, ExtensionFolder.build()),
          "run chrome-cdp extension reload");
    }
    return new Link(new Connection(peer), false, null);
  }
}
