package dev.chromecdp.plugin.state;

import dev.chromecdp.addressing.input.Viewport;
import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.targeting.AttachListener;
import dev.chromecdp.targeting.Tab;
import dev.chromecdp.transport.Session;
import dev.chromecdp.verbs.Context;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import tools.jackson.databind.JsonNode;

/** What a tab is made to believe. It holds for frames that come later too, until we detach. */
public final class Overrides {
  private final Tab tab;
  private final List<Session> frames = new CopyOnWriteArrayList<>();
  private final Map<Kind, Map<String, Object>> current = new ConcurrentHashMap<>();

  /** Each has the command that sets it, and the parameters that take it back. */
  enum Kind {
    VIEWPORT("Emulation.setDeviceMetricsOverride"),
    TOUCH("Emulation.setTouchEmulationEnabled"),
    LOCATION("Emulation.setGeolocationOverride"),
    MEDIA("Emulation.setEmulatedMedia"),
    NETWORK("Network.emulateNetworkConditions"),
    TIMEZONE("Emulation.setTimezoneOverride"),
    LOCALE("Emulation.setLocaleOverride"),
    IDENTITY("Emulation.setUserAgentOverride");

    private final String method;

    Kind(String method) {
      this.method = method;
    }

    private CompletableFuture<JsonNode> undo(Session session) {
      return switch (this) {
        case VIEWPORT -> session.send("Emulation.clearDeviceMetricsOverride");
        case LOCATION -> session.send("Emulation.clearGeolocationOverride");
        case TOUCH -> session.send(method, "enabled", false);
        case MEDIA, LOCALE -> session.send(method);
        case NETWORK ->
            session.send(
                method,
                "offline",
                false,
                "latency",
                0,
                "downloadThroughput",
                -1,
                "uploadThroughput",
                -1);
        case TIMEZONE -> session.send(method, "timezoneId", "");
        case IDENTITY -> session.send(method, "userAgent", "");
      };
    }
  }

  /** Gives each cross-site frame the tab's overrides before it runs. */
  public static final class Keeper implements AttachListener {
    @Override
    public void attached(Tab tab, Settings settings) {
      Overrides overrides = of(tab);
      tab.frames()
          .eachSession(
              session -> {
                if (!session.equals(tab.session())) {
                  overrides.frames.add(session);
                  session.onEnd(() -> overrides.frames.remove(session));
                  overrides.current.forEach((kind, parameters) -> tell(session, kind, parameters));
                }
              });
    }
  }

  private Overrides(Tab tab) {
    this.tab = tab;
  }

  static Overrides of(Tab tab) {
    return tab.session().attachments().get(Overrides.class, () -> new Overrides(tab));
  }

  /** The overrides of a command's tab, if they would outlast the command. */
  static Overrides of(Context context) {
    context.host().requireLasting("an emulation");
    Overrides overrides = of(context.tab());
    context.whenGrantEnds(() -> overrides.reset(Deadline.in(context.settings().timeout())));
    return overrides;
  }

  /** The parameters that are in force, or none. */
  Map<String, Object> get(Kind kind) {
    return current.getOrDefault(kind, Map.of());
  }

  void set(Kind kind, Map<String, Object> parameters, Deadline deadline) {
    tab.requireResponsive();
    tab.await(tab.session().sendObject(kind.method, parameters), deadline);
    current.put(kind, parameters);
    Viewport.of(tab).setEmulated(current.containsKey(Kind.VIEWPORT));
    frames.forEach(frame -> tell(frame, kind, parameters));
  }

  /** The user agent and the language go in one command, so each keeps what the other set. */
  void identify(Map<String, Object> parts, Deadline deadline) {
    Map<String, Object> identity = new HashMap<>(get(Kind.IDENTITY));
    identity.putAll(parts);
    identity.computeIfAbsent(
        "userAgent",
        _ ->
            deadline
                .await(tab.browser().session().send("Browser.getVersion"), "the browser")
                .path("userAgent"));
    set(Kind.IDENTITY, identity, deadline);
  }

  /** Takes all back, those that {@code raw} set included. */
  void reset(Deadline deadline) {
    tab.requireResponsive();
    current.clear();
    for (Kind kind : Kind.values()) {
      frames.forEach(
          frame -> {
            var _ = kind.undo(frame);
          });
      // Chrome refuses to take back a locale that another tab of the process has set.
      tab.await(kind.undo(tab.session()).handle((_, _) -> true), deadline);
    }
    Viewport viewport = Viewport.of(tab);
    viewport.setEmulated(false);
    viewport.follow(deadline);
  }

  /** A frame refuses what only the top one can have, and has that from the top one. */
  private static void tell(Session frame, Kind kind, Map<String, Object> parameters) {
    var _ = frame.sendObject(kind.method, parameters);
  }
}
