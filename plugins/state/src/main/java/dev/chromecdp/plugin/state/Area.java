package dev.chromecdp.plugin.state;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Json;
import dev.chromecdp.targeting.Realm;
import dev.chromecdp.targeting.Tab;
import dev.chromecdp.verbs.Context;
import java.util.Map;
import java.util.TreeMap;
import tools.jackson.databind.JsonNode;

/** The top frame's localStorage or sessionStorage. No script runs in the page for it. */
final class Area {
  private final Tab tab;
  private final Deadline deadline;
  private final boolean local;
  private final String origin;

  Area(Context context, boolean local) {
    tab = context.tab();
    deadline = context.deadline();
    this.local = local;
    tab.requireResponsive();
    origin = tab.await(tab.frames().realm(tab.id(), Realm.MAIN), deadline).origin();
    if (origin.equals("://")) {
      throw SiteCookies.noSite(context.shown(tab.info(deadline).url()), "web storage");
    }
    // The calls name this origin, so they cannot reach a page that the tab has gone to since.
    context.policy().requirePage(origin);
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
    Map<String, Object> all = Json.object(parameters);
    all.put("storageId", Map.of("storageKey", origin + "/", "isLocalStorage", local));
    deadline.check("the tab");
    return tab.await(tab.session().sendObject("DOMStorage." + method, all), deadline);
  }

  /** A result's fields, after those that say which area it is of. */
  Map<String, Object> fields(Object... keysAndValues) {
    Map<String, Object> fields =
        Json.object("scope", local ? "local" : "session", "origin", origin);
    fields.putAll(Json.object(keysAndValues));
    return fields;
  }
}
