package dev.chromecdp.transport.extension;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.chromecdp.core.Json;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import tools.jackson.databind.JsonNode;

/**
 * The settings that Chrome keeps for each session, where sessions share an {@link Attachment}. The
 * latest wish holds, and when that is withdrawn, the one before it.
 */
final class Wishes {
  private static final String CAST = "Page.startScreencast";

  /** The command that takes each setting back, and its parameters. */
  private static final Map<String, Undo> UNDO =
      Map.ofEntries(
          cleared(CAST, "Page.stopScreencast"),
          cleared("Emulation.setDeviceMetricsOverride", "Emulation.clearDeviceMetricsOverride"),
          cleared("Emulation.setGeolocationOverride", "Emulation.clearGeolocationOverride"),
          cleared("Emulation.setIdleOverride", "Emulation.clearIdleOverride"),
          reset("Emulation.setAutoDarkModeOverride"),
          reset("Emulation.setCPUThrottlingRate", "rate", 1),
          reset("Emulation.setDocumentCookieDisabled", "disabled", false),
          reset("Emulation.setEmulatedVisionDeficiency", "type", "none"),
          reset("Emulation.setScrollbarsHidden", "hidden", false),
          reset("Emulation.setEmulatedMedia"),
          reset("Emulation.setLocaleOverride"),
          reset("Emulation.setDefaultBackgroundColorOverride"),
          reset("Emulation.setTimezoneOverride", "timezoneId", ""),
          reset("Emulation.setUserAgentOverride", "userAgent", ""),
          reset("Emulation.setFocusEmulationEnabled", "enabled", false),
          reset("Emulation.setTouchEmulationEnabled", "enabled", false),
          reset("Emulation.setScriptExecutionDisabled", "value", false),
          reset("Input.setInterceptDrags", "enabled", false),
          reset("Input.setIgnoreInputEvents", "ignore", false),
          reset("Network.setBlockedURLs", "urls", List.of()),
          reset("Network.setUserAgentOverride", "userAgent", ""),
          reset("Network.setBypassServiceWorker", "bypass", false),
          reset("Network.setCacheDisabled", "cacheDisabled", false),
          reset("Network.setExtraHTTPHeaders", "headers", Map.of()),
          reset(
              "Network.emulateNetworkConditions",
              "offline",
              false,
              "latency",
              0,
              "downloadThroughput",
              -1,
              "uploadThroughput",
              -1),
          reset("Page.setBypassCSP", "enabled", false),
          reset("Page.setInterceptFileChooserDialog", "enabled", false));

  private static final Map<String, String> SETTING_UNDONE_BY =
      UNDO.entrySet().stream().collect(toMap(entry -> entry.getValue().method, Map.Entry::getKey));

  private final Attachment attachment;

  /** The latest comes first. */
  private final List<Wish> wishes = new ArrayList<>();

  private record Undo(String method, JsonNode parameters) {}

  private record Wish(Share share, String setting, JsonNode parameters) {}

  Wishes(Attachment attachment) {
    this.attachment = attachment;
  }

  static boolean covers(String method) {
    return UNDO.containsKey(method) || SETTING_UNDONE_BY.containsKey(method);
  }

  CompletableFuture<JsonNode> set(Share share, String method, JsonNode parameters) {
    String setting = SETTING_UNDONE_BY.getOrDefault(method, method);
    Undo undo = requireNonNull(UNDO.get(setting));
    Optional<Wish> before = holding(setting);
    wishes.removeIf(wish -> wish.share.equals(share) && wish.setting.equals(setting));
    Wish wish = new Wish(share, setting, parameters);
    if (!undo.equals(new Undo(method, parameters))) {
      wishes.addFirst(wish);
    }
    Optional<Wish> now = holding(setting);
    if (setting.equals(CAST) && now.equals(before)) {
      return Attachment.nothing();
    } else if (setting.equals(CAST) && before.isPresent() && now.isPresent()) {
      attachment.post(undo.method, undo.parameters); // Chrome refuses a second screencast.
    }
    return now.map(held -> attachment.call(setting, held.parameters))
        .orElseGet(() -> attachment.call(undo.method, undo.parameters))
        .whenComplete(
            (_, refused) -> {
              if (refused != null) {
                wishes.remove(wish);
              }
            });
  }

  void forget(Share share) {
    for (Wish wish : List.copyOf(wishes)) {
      if (wish.share.equals(share)) {
        Undo undo = requireNonNull(UNDO.get(wish.setting));
        var _ = set(share, undo.method, undo.parameters);
      }
    }
  }

  /** The session whose screencast is running. */
  Optional<Share> caster() {
    return holding(CAST).map(Wish::share);
  }

  /** A screencast that skips frames only keeps the tab drawing, which any other does too. */
  private Optional<Wish> holding(String setting) {
    return wishes.stream()
        .filter(wish -> wish.setting.equals(setting))
        .min(Comparator.comparingInt(wish -> wish.parameters.path("everyNthFrame").asInt(1)));
  }

  private static Map.Entry<String, Undo> cleared(String setting, String by) {
    return Map.entry(setting, new Undo(by, Json.tree(Map.of())));
  }

  private static Map.Entry<String, Undo> reset(String setting, Object... neutral) {
    return Map.entry(setting, new Undo(setting, Json.tree(Json.object(neutral))));
  }
}
