package dev.chromecdp.plugin.state;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.targeting.Realm;
import dev.chromecdp.targeting.Tab;
import dev.chromecdp.verbs.Context;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import tools.jackson.databind.JsonNode;

/** The top frame's localStorage or sessionStorage. No script runs in the page for it. */
final class Area {
  private final Tab tab;
  private final Deadline deadline;
  private final boolean local;
  private final String origin;

  Area(Context context, boolean local) {
    this(context.tab(), context.deadline(), local, originOf(context.tab(), context.deadline()));
    if (origin.equals("://")) {
      throw SiteCookies.noSite(context.shown(tab.info(deadline).url()), "web storage");
    }
    // The calls name this origin, so they cannot reach a page that the tab has gone to since.
    context.policy().requirePage(origin);
  }

  /** The tab must be on this origin, which the policy has admitted. */
  Area(Tab tab, Deadline deadline, boolean local, String origin) {
    this.tab = tab;
    this.deadline = deadline;
    this.local = local;
    this.origin = origin;
  }

  /** It is "://" if it is opaque. */
  static String originOf(Tab tab, Deadline deadline) {
    tab.requireResponsive();
    return tab.await(tab.frames().realm(tab.id(), Realm.MAIN), deadline).origin();
  }

  String origin() {
    return origin;
  }

  /** Makes these all that it holds. What is there already is left alone. */
  void replace(Map<String, String> wanted) {
    Map<String, String> old = items();
    List<CompletableFuture<JsonNode>> sent = new ArrayList<>();
    // What goes or changes goes first, to make room.
    old.keySet().stream()
        .filter(key -> !Objects.equals(old.get(key), wanted.get(key)))
        .forEach(key -> sent.add(send("removeDOMStorageItem", "key", key)));
    wanted.forEach(
        (key, value) -> {
          if (!value.equals(old.get(key))) {
            sent.add(send("setDOMStorageItem", "key", key, "value", value));
          }
        });
    sent.forEach(reply -> tab.await(reply, deadline));
    // Chrome does not say when the area is full.
    if (!sent.isEmpty() && !items().entrySet().containsAll(wanted.entrySet())) {
      throw new Failure(
          ErrorCode.VALUE_REJECTED,
          "the browser did not take all of " + (local ? "localStorage" : "sessionStorage"),
          "it has room for about 5 million characters; if the page rewrites it, use a blank tab");
    }
  }

  /** In the order of their keys. */
  Map<String, String> items() {
    Map<String, String> items = new TreeMap<>();
    call("getDOMStorageItems")
        .path("entries")
        .forEach(entry -> items.put(entry.path(0).asString(), entry.path(1).asString()));
    return items;
  }

  JsonNode call(String method, Object... parameters) {
    return tab.await(send(method, parameters), deadline);
  }

  private CompletableFuture<JsonNode> send(String method, Object... parameters) {
    Map<String, Object> all = Json.object(parameters);
    all.put("storageId", Map.of("storageKey", origin + "/", "isLocalStorage", local));
    deadline.check("the tab");
    return tab.session().sendObject("DOMStorage." + method, all);
  }

  /** A result's fields, after those that say which area it is of. */
  Map<String, Object> fields(Object... keysAndValues) {
    Map<String, Object> fields =
        Json.object("scope", local ? "local" : "session", "origin", origin);
    fields.putAll(Json.object(keysAndValues));
    return fields;
  }
}
