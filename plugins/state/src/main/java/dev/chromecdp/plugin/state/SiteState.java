package dev.chromecdp.plugin.state;

import dev.chromecdp.core.Json;
import dev.chromecdp.core.Text;
import dev.chromecdp.verbs.Context;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * What keeps someone signed in to one origin.
 *
 * @param cookies as the protocol gives them
 * @param local in the order of its keys, as is {@code session}
 */
record SiteState(
    String origin, List<JsonNode> cookies, Map<String, String> local, Map<String, String> session) {
  private static final int HOUR = 3600;

  /** That of the command's tab. */
  static SiteState of(Context context) {
    List<JsonNode> cookies = new SiteCookies(context).all();
    Area local = new Area(context, true);
    return new SiteState(local.origin(), cookies, local.items(), new Area(context, false).items());
  }

  SiteState withoutStorage() {
    return new SiteState(origin, cookies, Map.of(), Map.of());
  }

  /** The cookies, in the order of these fields. */
  List<JsonNode> cookiesBy(String... fields) {
    return cookies.stream()
        .sorted(
            Stream.of(fields)
                .map(field -> Comparator.comparing((JsonNode each) -> each.path(field).asString()))
                .reduce(Comparator::thenComparing)
                .orElseThrow())
        .toList();
  }

  /** A hash of the names, flags and lengths, and of no value. The order of the keys is fixed. */
  String fingerprint() {
    Map<String, Object> shape =
        Json.object(
            "version", 1,
            "origin", origin,
            "cookies", cookiesBy("domain", "name", "path").stream().map(SiteState::shape).toList(),
            "localStorage", shapes(local),
            "sessionStorage", shapes(session));
    return ScriptJson.sha256(ScriptJson.of(Json.tree(shape)));
  }

  /** The fields that every result about it has. */
  Map<String, Object> counts() {
    return Json.object(
        "cookies", cookies.size(),
        "local_storage_keys", local.size(),
        "session_storage_keys", session.size(),
        "origin", origin);
  }

  String summary() {
    return "%s and %s of %s"
        .formatted(
            Text.count(cookies.size(), "cookie"),
            Text.count(local.size() + session.size(), "storage key"),
            origin);
  }

  private static Map<String, Object> shape(JsonNode cookie) {
    double expires = cookie.path("expires").asDouble(-1);
    return Json.object(
        "name", cookie.path("name"),
        "domain", cookie.path("domain"),
        "path", cookie.path("path"),
        "httpOnly", cookie.path("httpOnly").asBoolean(false),
        "secure", cookie.path("secure").asBoolean(false),
        "sameSite", cookie.path("sameSite").stringValueOpt().orElse(""),
        "valueLength", cookie.path("value").asString().length(),
        "expiryBucket", expires > 0 ? Math.floor(expires / HOUR) * HOUR : -1);
  }

  private static List<Map<String, Object>> shapes(Map<String, String> items) {
    return items.entrySet().stream()
        .map(item -> Json.object("key", item.getKey(), "valueLength", item.getValue().length()))
        .toList();
  }
}
