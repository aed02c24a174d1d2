package dev.chromecdp.plugin.meta;

import dev.chromecdp.core.Audience;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.policy.Access;
import dev.chromecdp.targeting.Browser;
import dev.chromecdp.transport.Connection;
import dev.chromecdp.transport.Endpoint;
import dev.chromecdp.transport.ExtensionProfile;
import dev.chromecdp.transport.Provider;
import dev.chromecdp.transport.extension.Pairing;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.OnlyFor;
import dev.chromecdp.verbs.Place;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "doctor",
    header = "Find out whether the browser can be reached, and what to do if not.",
    description =
        "It starts no daemon and launches no browser. Unless the daemon is connected it connects by"
            + " itself, so Chrome may ask for consent.")
@Examples({"doctor", "doctor --no-probe", "doctor --port 9333"})
@OnlyFor(Audience.LOCAL)
public final class Doctor implements Verb {
  private static final Duration LONGEST_ANSWER = Duration.ofSeconds(3);
  private static final String USUAL_CONSENT = "5s";
  private static final String FIX =
      "load the extension (chrome-cdp extension path says how), or in the browser, open"
          + " chrome://inspect/#remote-debugging and turn remote debugging on. From Chrome 136,"
          + " --remote-debugging-port works only together with a --user-data-dir of its own";

  @Option(
      names = "--no-probe",
      description = "Connect to nothing, and only say which endpoint would be tried.")
  private boolean noProbe;

  @Override
  public Access access() {
    return Access.META;
  }

  @Override
  public Place place() {
    return Place.ANYWHERE;
  }

  @Override
  public Result run(Context context) {
    Settings settings = context.settings();
    Provider provider = noProbe ? Provider.of(settings) : route(context);
    List<Endpoint> endpoints = provider.endpoints();
    if (provider instanceof ExtensionProfile profile) {
      return throughExtension(profile, context);
    }
    Optional<Result> known =
        noProbe
            ? Optional.empty()
            : context
                .host()
                .browsers()
                .connected(provider)
                .flatMap(browser -> throughDaemon(browser.as(context.seat()), endpoints, context));
    if (known.isPresent()) {
      return known.get();
    }
    if (endpoints.isEmpty()) {
      throw diagnosis(
          new Failure(
              ErrorCode.CONNECTION_FAILED,
              Pairing.of(context.environment())
                      .map(_ -> "the extension is not connected, and ")
                      .orElse("")
                  + "no browser has left a DevToolsActivePort file, so none has remote debugging"
                  + " on",
              FIX),
          false);
    }
    return noProbe
        ? report(
            "unverified",
            "%s would be tried; nothing was checked",
            endpoints.getFirst(),
            settings,
            "via",
            "none",
            "probed",
            false)
        : probe(endpoints, context);
  }

  private static Provider route(Context context) {
    try {
      return Provider.of(context.settings())
          .route(route -> context.host().browsers().connected(route).isPresent());
    } catch (Failure failure) {
      throw failure.code() == ErrorCode.CONNECTION_FAILED ? diagnosis(failure, true) : failure;
    }
  }

  /** That connection asks nothing of the person, so it is simply made. */
  private static Result throughExtension(ExtensionProfile profile, Context context) {
    int tabs = context.browser().tabs(context.deadline().atMost(LONGEST_ANSWER)).size();
    return report(
        "ready",
        "the extension is connected at %s, from a profile that has " + Text.count(tabs, "tab"),
        profile.endpoints().getFirst(),
        context.settings(),
        "via",
        "extension",
        "probed",
        true,
        "browser",
        profile.shown(),
        "target_count",
        tabs);
  }

  private static Optional<Result> throughDaemon(
      Browser browser, List<Endpoint> endpoints, Context context) {
    try {
      int tabs = browser.tabs(context.deadline().atMost(LONGEST_ANSWER)).size();
      return Optional.of(
          report(
              "ready",
              "the daemon is connected to %s, which has " + Text.count(tabs, "tab"),
              used(endpoints, browser.address()),
              context.settings(),
              "via",
              "daemon",
              "probed",
              false,
              "running",
              true,
              "connected",
              true,
              "socket",
              context.host().address(),
              "target_count",
              tabs));
    } catch (Failure _) {
      return Optional.empty();
    }
  }

  private static Result probe(List<Endpoint> endpoints, Context context) {
    Settings settings =
        context.settings().withFlag(Setting.NO_LAUNCH, "true").withFlag(Setting.VIA, "cdp");
    context.note("connecting to the browser, which may ask \"Allow remote debugging?\"");
    try (Connection connection =
        Provider.of(
                settings.flag(Setting.CONSENT_TIMEOUT).isPresent()
                    ? settings
                    : settings.withFlag(Setting.CONSENT_TIMEOUT, USUAL_CONSENT))
            .connect(context::note)
            .connection()) {
      return report(
          "ready",
          "%s answers. That connection is closed again; chrome-cdp daemon start keeps one, so that"
              + " you are asked once",
          used(endpoints, connection.address()),
          settings,
          "via",
          "probe",
          "probed",
          true);
    } catch (Failure failure) {
      Endpoint first = endpoints.getFirst();
      Failure explained =
          first.portFile() == null || failure.code() == ErrorCode.CONSENT_PENDING
              ? failure
              : new Failure(
                  ErrorCode.CONNECTION_FAILED,
                  "no browser answers at the port in %s, which is left from an earlier run"
                      .formatted(first.portFile()),
                  FIX);
      throw diagnosis(explained, true)
          .with("endpoint", Provider.hostAndPort(first.address()))
          .with("endpoint_source", first.source());
    }
  }

  private static Failure diagnosis(Failure failure, boolean probed) {
    return failure
        .with(
            "state",
            failure.code() == ErrorCode.CONSENT_PENDING ? "consent_pending" : "no_endpoint")
        .with("probed", probed);
  }

  private static Endpoint used(List<Endpoint> endpoints, URI socket) {
    return endpoints.stream()
        .filter(endpoint -> endpoint.portFile() == null || endpoint.address().equals(socket))
        .findFirst()
        .map(endpoint -> new Endpoint(socket, endpoint.source(), endpoint.portFile()))
        .orElse(new Endpoint(socket, "port-file", null));
  }

  /** {@code sentence} has a place for the endpoint. */
  private static Result report(
      String state,
      String sentence,
      Endpoint endpoint,
      Settings settings,
      @Nullable Object... more) {
    String where = Provider.hostAndPort(endpoint.address());
    Map<String, Object> fields =
        Json.object(
            "state",
            state,
            "endpoint",
            where,
            "endpoint_source",
            endpoint.source(),
            "port_file",
            Objects.toString(endpoint.portFile(), null),
            "ws",
            endpoint.address().getScheme().equals("ws") ? endpoint.address().toString() : null,
            "browser_bin",
            settings.given(Setting.BROWSER_BIN).orElse(null));
    fields.putAll(Json.object(more));
    return new Result.Fields(state + ": " + sentence.formatted(where), false, fields);
  }
}
