package dev.chromecdp.policy;

import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Text;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/**
 * What a protocol method may reach, so that {@code raw} and the relay are no way around what verbs
 * refuse.
 */
public final class ProtocolRules {
  /** They wipe or end more than a site's own, or carry another method inside them. */
  private static final Set<String> WIPES =
      Set.of(
          "Browser.close",
          "Browser.crash",
          "Browser.crashGpuProcess",
          "Page.crash",
          "Network.clearBrowserCache",
          "Network.clearBrowserCookies",
          "Storage.clearCookies",
          "Storage.clearTrustTokens",
          "Memory.forciblyPurgeJavaScriptMemory",
          "Target.disposeBrowserContext",
          "Target.sendMessageToTarget",
          "Target.exposeDevToolsProtocol",
          "Extensions.uninstall",
          "PWA.uninstall");

  /** On the session that the verbs share, they would blind the others. */
  private static final Set<String> BLINDS =
      Set.of(
          "Target.setAutoAttach",
          "Target.setDiscoverTargets",
          "Page.disable",
          "Runtime.disable",
          "Network.disable",
          "DOM.disable");

  private static final Pattern CRASH_ADDRESS =
      Pattern.compile(
          "(?i)(chrome|about):/*(quit|restart|.*(crash|kill|hang|exhaust|dcheck|heapcorruption).*).*");

  /** Whatever tab they are sent to, they take any origin, frame or target. */
  private static final Pattern BEYOND_THE_TAB =
      Pattern.compile(
          "(Browser|Target|Storage|DOMStorage|IndexedDB|CacheStorage|ServiceWorker|BackgroundService|FileSystem|Extensions|PWA|SystemInfo|Tracing)\\..*|.*Cookies?|Network\\.loadNetworkResource|Page\\.(navigateToHistoryEntry|getNavigationHistory|setDownloadBehavior)");

  private ProtocolRules() {}

  public static boolean blinds(String method) {
    return BLINDS.contains(method);
  }

  public static boolean reachesBeyondTheTab(String method) {
    return BEYOND_THE_TAB.matcher(method).matches();
  }

  public static boolean wipes(String method, JsonNode parameters) {
    boolean everyOrigin =
        method.startsWith("Storage.clearDataFor")
            && Origin.of(
                    parameters.path("origin").asString(parameters.path("storageKey").asString("")))
                .isEmpty();
    return WIPES.contains(method)
        || everyOrigin
        || url(method, parameters)
            .filter(url -> CRASH_ADDRESS.matcher(url.strip()).matches())
            .isPresent();
  }

  public static void require(Policy policy, String method, JsonNode parameters, boolean toBrowser) {
    if (toBrowser || reachesBeyondTheTab(method)) {
      policy.requireBrowser();
    }
    url(method, parameters).ifPresent(policy::requirePage);
    requireUploads(policy, method, parameters);
  }

  /** Refuses a call that would hand the page a file from outside {@code upload_roots}. */
  public static void requireUploads(Policy policy, String method, JsonNode parameters) {
    JsonNode files =
        method.equals("Input.dispatchDragEvent")
            ? parameters.path("data").path("files")
            : parameters.path("files");
    files.forEach(file -> policy.requireUpload(realPath(file.asString(""))));
  }

  /** The address that the call would take a tab to. */
  public static Optional<String> url(String method, JsonNode parameters) {
    return method.equals("Page.navigate") || method.equals("Target.createTarget")
        ? parameters.path("url").stringValueOpt()
        : Optional.empty();
  }

  private static Path realPath(String file) {
    try {
      if (Path.of(file).isAbsolute()) {
        return Path.of(file).toRealPath();
      }
    } catch (IOException | InvalidPathException _) {
      // It is refused below.
    }
    throw Failure.usage(
        Text.mention(file) + " is not the absolute path of a file",
        "give the whole path, or use upload");
  }
}
