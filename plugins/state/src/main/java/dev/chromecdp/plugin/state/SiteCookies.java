package dev.chromecdp.plugin.state;

import static java.util.Objects.requireNonNullElse;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Text;
import dev.chromecdp.policy.Origin;
import dev.chromecdp.targeting.Tab;
import dev.chromecdp.transport.CdpError;
import dev.chromecdp.verbs.Context;
import java.net.URI;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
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
    tab = context.tab();
    deadline = context.deadline();
    String url = tab.info(deadline).url();
    origin =
        Origin.of(url)
            .filter(found -> found.scheme().startsWith("http"))
            .orElseThrow(() -> noSite(context.shown(url), "cookies"));
    context.policy().requirePage(url);
    host =
        requireNonNullElse(
            URI.create(
                    url.replaceFirst(
                        "^(blob:|view-source:)?(\\w+://)([^/?#]*@)?([^/?#]*).*", "$2$4"))
                .getHost(),
            origin.host());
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
        .filter(
            cookie ->
                reaches(cookie.path("domain").asString())
                    && isOwnPartition(cookie.path("partitionKey")))
        .sorted(
            Comparator.comparing((JsonNode cookie) -> cookie.path("name").asString())
                .thenComparing(cookie -> !cookie.path("domain").asString().equals(host))
                .thenComparing(cookie -> cookie.path("path").asString()))
        .toList();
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
    Map<String, Object> cookie =
        Json.object(
            "name",
            name,
            "value",
            value,
            "url",
            origin.scheme() + "://" + host,
            "domain",
            old.path("domain").asString().startsWith(".") ? old.path("domain") : null,
            "expires",
            old.path("session").asBoolean() ? null : old.path("expires"));
    Stream.of("path", "secure", "httpOnly", "sameSite", "partitionKey")
        .filter(old::has)
        .forEach(key -> cookie.put(key, old.path(key)));
    try {
      deadline.await(tab.session().sendObject("Network.setCookie", cookie), "the browser");
    } catch (CdpError _) {
      // Whether it was taken is read back below.
    }
    if (named(name).stream().noneMatch(held -> held.path("value").asString().equals(value))) {
      throw new Failure(
          ErrorCode.VALUE_REJECTED,
          "the browser did not take the cookie " + Text.mention(name),
          "a cookie has at most 4,096 bytes, __Host- and __Secure- need https, and --domain cannot"
              + " be a public suffix");
    }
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

  /** With a leading dot, a cookie's domain takes in its subdomains. */
  private boolean reaches(String domain) {
    return domain.startsWith(".") ? ("." + host).endsWith(domain) : host.equals(domain);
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
