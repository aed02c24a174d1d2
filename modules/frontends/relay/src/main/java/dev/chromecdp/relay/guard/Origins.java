package dev.chromecdp.relay.guard;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Json;
import dev.chromecdp.policy.Policy;
import dev.chromecdp.targeting.Frame;
import dev.chromecdp.targeting.Realm;
import dev.chromecdp.targeting.Tab;
import dev.chromecdp.targeting.TabInfo;
import dev.chromecdp.transport.Session;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The frames that a message on one session concerns, and where they are. */
public final class Origins {
  /** Their methods and events reach into every frame that shares the session's process. */
  private static final Pattern WIDE =
      Pattern.compile(
          "(DOM|DOMSnapshot|DOMDebugger|Accessibility|CSS|Debugger|Profiler|HeapProfiler|Audits|Log|Console|Overlay|LayerTree|Animation|Media)\\..*|Page\\.(captureSnapshot|getResource.*|searchInResource)|Runtime\\.(queryObjects|addBinding)");

  private final Tab tab;
  private final String root;

  /** {@code root} is the frame at the top of the session, or that of the worker's document. */
  public Origins(Tab tab, String root) {
    this.tab = tab;
    this.root = root;
  }

  /** For the session of a frame or a worker that Chrome has attached below this one. */
  public Origins below(JsonNode target) {
    return new Origins(
        tab,
        target.path("type").asString().equals("iframe")
            ? target.path("targetId").asString()
            : target.path("parentFrameId").asString(root));
  }

  /** An empty page holds nobody's content, so no policy has anything to say of it. */
  public static boolean isBlank(String url) {
    return url.isEmpty()
        || url.equals(":")
        || url.equals("about:blank")
        || url.equals("about:srcdoc");
  }

  /** Refuses a command that reaches a frame whose origin the policy refuses. */
  public void require(Policy policy, String method, JsonNode parameters, Deadline deadline) {
    frames(method, parameters).forEach(frame -> require(policy, frame, deadline));
    if (method.startsWith("Input.") && tab.frames().several()) {
      requireReceiver(policy, parameters, deadline);
    }
  }

  /** Whether an event comes from frames that may be read. It does not wait. */
  boolean reveal(Policy policy, String event, JsonNode parameters) {
    return frames(event, parameters).stream()
        .allMatch(
            frame -> known(frame).filter(url -> isBlank(url) || policy.reveals(url)).isPresent());
  }

  private Set<String> frames(String name, JsonNode parameters) {
    Set<String> frames = new LinkedHashSet<>(List.of(tab.id(), root));
    if (!name.equals("DOM.getFrameOwner")) {
      parameters.path("frameId").stringValueOpt().ifPresent(frames::add);
    }
    Optional<Session> session = tab.frames().present(root, Realm.MAIN).map(Realm::session);
    List<Realm> realms =
        tab.frames()
            .present()
            .filter(realm -> session.isEmpty() || realm.session().equals(session.get()))
            .toList();
    boolean wide =
        WIDE.matcher(name).matches()
            && (!parameters.has("objectId")
                || Stream.of("nodeId", "backendNodeId", "pierce").anyMatch(parameters::has))
            && !name.equals("DOM.getFrameOwner");
    for (String named : realmsNamedIn(parameters)) {
      Optional<Realm> realm =
          realms.stream()
              .filter(
                  each -> named.equals(each.uniqueId()) || named.equals(String.valueOf(each.id())))
              .findFirst();
      realm.map(Realm::frameId).ifPresent(frames::add);
      wide |= realm.isEmpty();
    }
    if (wide) {
      realms.forEach(realm -> frames.add(realm.frameId()));
    }
    return frames;
  }

  /** The id of an object is that of its isolate, that of its realm and its own, with dots. */
  private static List<String> realmsNamedIn(JsonNode parameters) {
    return Stream.concat(
            Stream.of(
                    parameters.path("contextId"),
                    parameters.path("executionContextId"),
                    parameters.path("uniqueContextId"),
                    parameters.path("exceptionDetails").path("executionContextId"))
                .filter(JsonNode::isValueNode)
                .map(JsonNode::asString),
            Stream.of("objectId", "promiseObjectId", "errorObjectId")
                .flatMap(key -> parameters.path(key).stringValueOpt().stream())
                .map(
                    id ->
                        id.substring(
                            id.indexOf('.') + 1,
                            Math.max(id.indexOf('.') + 1, id.lastIndexOf('.')))))
        .toList();
  }

  private void require(Policy policy, String frameId, Deadline deadline) {
    known(frameId)
        .or(
            () ->
                tab.frames().all(deadline).stream()
                    .filter(frame -> frame.id().equals(frameId))
                    .map(Frame::url)
                    .findFirst())
        .filter(url -> !isBlank(url))
        .ifPresent(policy::requirePage);
  }

  private Optional<String> known(String frameId) {
    return tab.frames().origin(frameId).or(() -> tab.browser().tab(frameId).map(TabInfo::url));
  }

  /** Input goes to the tab, and lands in whichever frame has the point or the focus. */
  private void requireReceiver(Policy policy, JsonNode parameters, Deadline deadline) {
    if (tab.frames()
        .present()
        .allMatch(realm -> known(realm.frameId()).filter(policy::admits).isPresent())) {
      return;
    }
    List<Frame> all = tab.frames().all(deadline);
    List<JsonNode> points =
        parameters.has("touchPoints")
            ? parameters.path("touchPoints").valueStream().toList()
            : List.of(parameters);
    for (JsonNode point : points) {
      Set<String> reached = new HashSet<>();
      if (point.has("x")) {
        frameAt(point, deadline).filter(id -> !id.equals(tab.id())).ifPresent(reached::add);
      }
      for (Frame frame : all) {
        // Chrome's hit test stops at a frame in another process, so all within that one count.
        if (point.has("x") ? reached.contains(frame.parentId()) : hasFocus(frame, deadline)) {
          reached.add(frame.id());
        }
      }
      reached.forEach(frame -> require(policy, frame, deadline));
    }
  }

  private Optional<String> frameAt(JsonNode point, Deadline deadline) {
    JsonNode view = tab.call(deadline, "Page.getLayoutMetrics").path("cssLayoutViewport");
    JsonNode hit =
        tab.await(
            tab.session()
                .send(
                    "DOM.getNodeForLocation",
                    "x",
                    (int) (point.path("x").asDouble(0) + view.path("pageX").asDouble(0)),
                    "y",
                    (int) (point.path("y").asDouble(0) + view.path("pageY").asDouble(0)))
                .exceptionally(_ -> Json.parse("{}")),
            deadline);
    if (!hit.path("frameId").asString("").equals(tab.id())) {
      return hit.path("frameId").stringValueOpt();
    }
    return tab.call(deadline, "DOM.describeNode", "backendNodeId", hit.path("backendNodeId"))
        .path("node")
        .path("frameId")
        .stringValueOpt();
  }

  private boolean hasFocus(Frame frame, Deadline deadline) {
    return tab.frames()
        .present()
        .filter(realm -> realm.frameId().equals(frame.id()))
        .filter(realm -> !tab.frames().present(frame.id(), Realm.MAIN).equals(Optional.of(realm)))
        .findFirst()
        .map(
            realm ->
                realm
                    .session()
                    .send(
                        "Runtime.evaluate",
                        "expression",
                        "document.hasFocus()",
                        "uniqueContextId",
                        realm.uniqueId()))
        .map(reply -> tab.await(reply, deadline).path("result").path("value").asBoolean(true))
        .orElse(false);
  }
}
