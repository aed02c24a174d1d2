package dev.chromecdp.relay;

import dev.chromecdp.capture.Ring;
import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.policy.Policy;
import dev.chromecdp.relay.guard.Origins;
import dev.chromecdp.relay.guard.Withholding;
import dev.chromecdp.targeting.Tab;
import dev.chromecdp.transport.Message;
import dev.chromecdp.transport.Session;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * Some of a tab's events. It has sessions of its own, so the domains that it turns on are off again
 * when it ends, and are nobody else's concern.
 */
final class Subscription implements AutoCloseable {
  private final List<String> names;
  private final Map<String, String> where;
  private final Policy policy;
  private final Ring<Event> ring = new Ring<>(0);
  private @Nullable Session session;
  private long count;

  /** {@code source} is the frame or the worker, unless it came from the tab's own process. */
  record Event(long seq, String method, JsonNode params, @Nullable Map<String, Object> source) {}

  Subscription(List<String> names, Map<String, String> where, Policy policy) {
    this.names = names;
    this.where = where;
    this.policy = policy;
  }

  static String domain(String name) {
    return name.replaceFirst("\\..*", "");
  }

  Ring<Event> ring() {
    return ring;
  }

  void begin(Tab tab, Deadline deadline) {
    session = deadline.await(tab.browser().session().attach(tab.id()), "the browser");
    listen(session, new Origins(tab, tab.id()), null)
        .forEach(
            (domain, enabled) -> {
              // A tab that is held up answers later, and its events come then.
              if (!deadline.atMost(Duration.ofSeconds(1)).poll(enabled).orElse(true)) {
                throw Failure.usage(
                    "a tab has no events in a domain named " + domain,
                    "chrome-cdp raw --list shows the domains");
              }
            });
  }

  @Override
  public void close() {
    Optional.ofNullable(session).ifPresent(Session::detach);
  }

  /** Gives, for each domain, whether it could be turned on. */
  private Map<String, CompletableFuture<Boolean>> listen(
      Session each, Origins origins, @Nullable Map<String, Object> source) {
    Withholding withholding = new Withholding(origins);
    each.tap(message -> hear(message, withholding, source));
    each.on(
        "Target.attachedToTarget",
        event -> {
          JsonNode target = event.path("targetInfo");
          Session child = each.child(event);
          var _ =
              listen(
                  child,
                  origins.below(target),
                  Json.object("type", target.path("type"), "id", target.path("targetId")));
          child.post("Runtime.runIfWaitingForDebugger");
        });
    Map<String, CompletableFuture<Boolean>> enabled = new LinkedHashMap<>();
    names.stream()
        .map(Subscription::domain)
        .distinct()
        .forEach(domain -> enabled.put(domain, enable(each, domain)));
    var _ = each.attachToChildren();
    return enabled;
  }

  /** Some domains say nothing until they are asked for more, and one would stop the page. */
  private static CompletableFuture<Boolean> enable(Session session, String domain) {
    if (domain.equals("CSS") || domain.equals("Overlay")) {
      session.post("DOM.enable");
    }
    CompletableFuture<Boolean> enabled =
        session.send(domain + ".enable").handle((_, error) -> error == null || session.ended());
    switch (domain) {
      case "Page" -> session.post("Page.setLifecycleEventsEnabled", "enabled", true);
      case "DOM" -> session.post("DOM.getDocument", "depth", -1);
      case "Debugger" -> session.post("Debugger.setSkipAllPauses", "skip", true);
      default -> {}
    }
    return enabled;
  }

  private void hear(
      Message message, Withholding withholding, @Nullable Map<String, Object> source) {
    String method = message.event();
    boolean wanted = names.stream().anyMatch(name -> matches(name, method));
    // Under a policy, a request is judged by its first event, wanted or not.
    if (!wanted && !policy.active()) {
      return;
    }
    JsonNode params = message.parse().path("params");
    if ((!policy.active() || withholding.admit(policy, method, params))
        && wanted
        && where.entrySet().stream()
            .allMatch(test -> holds(params, test.getKey(), test.getValue()))) {
      ring.announce(new Event(++count, method, params, source));
    }
  }

  private static boolean matches(String name, String method) {
    return name.endsWith("*")
        ? method.startsWith(name.substring(0, name.length() - 1))
        : method.equals(name) || method.startsWith(name + ".");
  }

  private static boolean holds(JsonNode params, String path, String value) {
    JsonNode found = params.at("/" + path.replace('.', '/'));
    return found.isValueNode() && found.asString().equals(value);
  }
}
