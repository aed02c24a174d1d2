package dev.chromecdp.plugin.state;

import static java.util.Objects.requireNonNullElse;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Text;
import dev.chromecdp.policy.Origin;
import dev.chromecdp.targeting.Tab;
import dev.chromecdp.verbs.Context;
import java.net.URI;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * The cookies that the browser sends to the tab's host, on any path. No other site's are touched.
 */
final class SiteCookies {
  private final Tab tab;
  private final Deadline deadline;
  private final Origin origin;
  private final String host;

  SiteCookies(Context context) {
    this(context.tab(), context.deadline(), siteOf(context));
  }

  /** Those of an http address that the policy has admitted. The tab may be anywhere. */
  SiteCookies(Tab tab, Deadline deadline, String url) {
    this.tab = tab;
    this.deadline = deadline;
    origin = Origin.of(url).orElseThrow();
    host =
        requireNonNullElse(
            URI.create(
                    url.replaceFirst(
                        "^(blob:|view-source:)?(\\w+://)([^/?#]*@)?([^/?#]*).*", "$2$4"))
                .getHost(),
            origin.host());
  }

  private static String siteOf(Context context) {
    String url = context.tab().info(context.deadline()).url();
    if (Origin.of(url).filter(found -> found.scheme().startsWith("http")).isEmpty()) {
      throw noSite(context.shown(url), "cookies");
    }
    context.policy().requirePage(url);
    return url;
  }

  /** A cookie's domain without its leading dot. */
  static String hostOf(JsonNode cookie) {
    return cookie.path("domain").stringValueOpt().orElse("").replaceFirst("^\\.", "");
  }

  /** In epoch seconds, unless it lasts for the browser's session. */
  static Optional<Double> expiry(JsonNode cookie) {
    return Optional.of(cookie.path("expires").asDouble(-1))
        .filter(time -> time > 0 && !cookie.path("session").asBoolean(false));
  }

  static Failure noSite(String url, String what) {
    return new Failure(
            ErrorCode.TARGET_NOT_FOUND,
            "%s belongs to no site, so it has no %s".formatted(url, what),
            "take the tab to the site first")
        .with("opaque_origin", true);
  }

  /** By name; of one name, the one for the host itself first. */
  List<JsonNode> all() {
    // Storage.getCookies would give those of the usual context, whichever the tab is in.
    return call("Network.getAllCookies")
        .path("cookies")
        .valueStream()
        .filter(this::owns)
        .sorted(
            Comparator.comparing((JsonNode cookie) -> cookie.path("name").asString())
                .thenComparing(cookie -> !cookie.path("domain").asString().equals(host))
                .thenComparing(cookie -> cookie.path("path").asString()))
        .toList();
  }

  boolean owns(JsonNode cookie) {
    return reaches(cookie.path("domain").asString()) && isOwnPartition(cookie.path("partitionKey"));
  }

  List<JsonNode> named(String name) {
    return all().stream().filter(cookie -> cookie.path("name").asString().equals(name)).toList();
  }

  /** A cookie that is replaced keeps its lifetime and its protections. */
  void set(String name, String value, @Nullable String domain, @Nullable String path) {
    String wanted = domain == null ? null : "." + Text.lower(domain).replaceFirst("^\\.", "");
    if (wanted != null && !reaches(wanted)) {
      throw Failure.usage(
          "%s is not a domain of the tab's site, %s"
              .formatted(Text.mention(wanted.substring(1)), host),
          "take the tab to that site first");
    }
    JsonNode old =
        named(name).stream()
            .filter(
                cookie ->
                    (wanted == null || cookie.path("domain").asString().equals(wanted))
                        && (path == null || cookie.path("path").asString().equals(path)))
            .findFirst()
            .orElseGet(
                () ->
                    Json.tree(
                        Json.object(
                            "domain",
                            requireNonNullElse(wanted, host),
                            "path",
                            requireNonNullElse(path, "/"),
                            "session",
                            true)));
    put(List.of(old.deepCopy().asObject().put("name", name).put("value", value)));
  }

  /** Makes these, which it {@link #owns}, all that the site has. */
  void replace(List<JsonNode> cookies) {
    var _ = delete(all());
    put(cookies);
  }

  /** Sets cookies that are as the protocol lists them, and reads them back. */
  private void put(List<JsonNode> cookies) {
    deadline.check("the browser");
    cookies.stream()
        .map(cookie -> tab.session().sendObject("Network.setCookie", parameters(cookie)))
        .toList()
        .forEach(reply -> deadline.await(reply.handle((_, _) -> true), "the browser"));
    Function<JsonNode, List<String>> essence =
        cookie ->
            Stream.of("name", "path", "value").map(key -> cookie.path(key).asString()).toList();
    Set<List<String>> held = all().stream().map(essence).collect(Collectors.toSet());
    for (JsonNode cookie : cookies) {
      if (!held.contains(essence.apply(cookie))) {
        throw new Failure(
            ErrorCode.VALUE_REJECTED,
            "the browser did not take the cookie " + Text.mention(cookie.path("name").asString()),
            "a cookie has at most 4,096 bytes, __Host- and __Secure- need https, and its domain"
                + " cannot be a public suffix");
      }
    }
  }

  private Map<String, Object> parameters(JsonNode cookie) {
    boolean secure = cookie.path("secure").asBoolean(false);
    Map<String, Object> parameters =
        Json.object(
            "url",
            (secure ? "https" : origin.scheme()) + "://" + host,
            "domain",
            cookie.path("domain").asString().startsWith(".") ? cookie.path("domain") : null,
            "expires",
            expiry(cookie).orElse(null));
    Stream.of("name", "value", "path", "secure", "httpOnly", "sameSite", "priority", "partitionKey")
        .filter(cookie::hasNonNull)
        .forEach(key -> parameters.put(key, cookie.path(key)));
    return parameters;
  }

  /** Gives how many there were. */
  int delete(List<JsonNode> cookies) {
    for (JsonNode cookie : cookies) {
      call(
          "Network.deleteCookies",
          "name",
          cookie.path("name"),
          "domain",
          cookie.path("domain"),
          "path",
          cookie.path("path"),
          "partitionKey",
          cookie.get("partitionKey"));
    }
    return cookies.size();
  }

  private boolean reaches(String domain) {
    return Origin.cookieReaches(domain, host);
  }

  /**
   * A partitioned cookie that the host set while it was embedded elsewhere belongs to that other
   * site.
   */
  private boolean isOwnPartition(JsonNode key) {
    return key.isMissingNode()
        || Origin.of(key.path("topLevelSite").asString(""))
            .filter(site -> ("." + origin.host()).endsWith("." + site.host()))
            .isPresent();
  }

  private JsonNode call(String method, @Nullable Object... parameters) {
    deadline.check("the browser");
    return deadline.await(tab.session().send(method, parameters), "the browser");
  }
}
