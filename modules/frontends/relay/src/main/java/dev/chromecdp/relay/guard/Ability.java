package dev.chromecdp.relay.guard;

import dev.chromecdp.policy.Access;
import dev.chromecdp.targeting.Address;
import dev.chromecdp.targeting.rights.GrantLevel;
import dev.chromecdp.targeting.rights.Need;
import java.util.List;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/**
 * What a protocol method amounts to.
 *
 * @param need of the class {@link Access#META} for one that only sets up the client's own session
 * @param verbs those that do the same, so that denying any of them denies the method
 */
public record Ability(Need need, List<String> verbs) {
  public static final Ability NOTHING = to(Access.META);

  /** What libraries install in every page, which has only a name. */
  private static final Pattern NO_SCRIPT = Pattern.compile("\\s*(//#[^\\n\\r\\u2028\\u2029]*)?");

  public static Ability of(String method, JsonNode parameters) {
    return switch (method) {
      case "Page.getFrameTree",
          "Page.createIsolatedWorld",
          "Page.setLifecycleEventsEnabled",
          "Page.screencastFrameAck",
          "Page.stopScreencast",
          "Page.removeScriptToEvaluateOnNewDocument",
          "Page.getNavigationHistory",
          "Runtime.runIfWaitingForDebugger",
          "Runtime.releaseObject",
          "Runtime.releaseObjectGroup",
          "Runtime.getIsolateId",
          "Target.setAutoAttach",
          "IO.read",
          "IO.close" ->
          NOTHING;
      case "Page.addScriptToEvaluateOnNewDocument" ->
          NO_SCRIPT.matcher(parameters.path("source").asString("?")).matches()
              ? NOTHING
              : raw(method);
      case "Page.setInterceptFileChooserDialog" ->
          isOn(parameters, "enabled") ? to(Access.ACT, "upload") : NOTHING;
      case "Network.setCacheDisabled" ->
          isOn(parameters, "cacheDisabled") ? to(Access.ACT) : NOTHING;
      case "Network.setExtraHTTPHeaders" ->
          parameters.path("headers").isEmpty() ? NOTHING : to(Access.SCRIPT, "route add");
      case "Page.navigate" ->
          Address.isScript(parameters.path("url").asString(""))
              ? to(Access.SCRIPT)
              : to(Access.NAVIGATE, "nav");
      case "Page.reload" ->
          parameters.has("scriptToEvaluateOnLoad") ? raw(method) : to(Access.NAVIGATE, "nav");
      case "Page.navigateToHistoryEntry", "Page.stopLoading" -> to(Access.NAVIGATE, "nav");
      case "Page.captureScreenshot" -> to(Access.READ, "screenshot");
      case "Page.printToPDF" -> to(Access.READ, "pdf");
      case "Page.startScreencast" -> to(Access.READ, "record start");
      case "Network.getResponseBody", "Network.getRequestPostData" -> to(Access.READ, "net");
      case "DOM.getOuterHTML", "Page.captureSnapshot" -> to(Access.READ, "html");
      case "Page.getLayoutMetrics",
          "DOM.describeNode",
          "DOM.resolveNode",
          "DOM.scrollIntoViewIfNeeded",
          "DOM.querySelector",
          "DOM.querySelectorAll",
          "Performance.getMetrics" ->
          to(Access.READ);
      case "Page.handleJavaScriptDialog" ->
          to(Access.ACT, isOn(parameters, "accept") ? "dialog accept" : "dialog dismiss");
      case "DOM.setFileInputFiles" -> to(Access.ACT, "upload");
      case "Input.dispatchMouseEvent" ->
          switch (parameters.path("type").asString("")) {
            case "mouseMoved" -> to(Access.ACT, "hover");
            case "mouseWheel" -> to(Access.ACT, "scroll");
            default -> to(Access.ACT, "click");
          };
      case "Input.dispatchDragEvent" ->
          to(Access.ACT, parameters.path("data").path("files").isEmpty() ? "drag" : "upload");
      case "Input.setInterceptDrags", "Input.cancelDragging", "DOM.focus" -> to(Access.ACT);
      case "Input.dispatchKeyEvent" -> to(Access.ACT, "key", "type");
      case "Input.insertText", "Input.imeSetComposition" -> to(Access.ACT, "fill", "type");
      case "Fetch.enable" -> to(Access.SCRIPT, "route add");
      // A request that was paused before the tab was taken away must still be let go.
      case "Fetch.continueRequest" ->
          parameters.size() == 1 ? NOTHING : to(Access.SCRIPT, "route add");
      default -> byDomain(method);
    };
  }

  public static Ability to(Access access, String... verbs) {
    return new Ability(Need.of(access).at(GrantLevel.DEBUG), List.of(verbs));
  }

  public Access access() {
    return need.access();
  }

  /** In a lent tab it takes as much as {@code raw} does. */
  private static Ability raw(String method) {
    return new Ability(Need.raw(method), List.of());
  }

  /** Almost any method that is not known can be made to run script. */
  private static Ability byDomain(String method) {
    if (method.endsWith(".enable") || method.endsWith(".disable")) {
      return method.equals("Debugger.enable") ? raw(method) : NOTHING;
    } else if (method.startsWith("Input.")) {
      return to(Access.ACT, "click");
    } else if (method.startsWith("Emulation.") || method.startsWith("Network.emulate")) {
      return to(Access.ACT, "emulate");
    } else if (method.startsWith("DOM.get")
        || method.startsWith("Accessibility.")
        || method.startsWith("DOMSnapshot.")) {
      return to(Access.READ);
    }
    return method.startsWith("Runtime.") || method.startsWith("Fetch.")
        ? to(Access.SCRIPT)
        : raw(method);
  }

  private static boolean isOn(JsonNode parameters, String name) {
    return parameters.path(name).asBoolean(true);
  }
}
