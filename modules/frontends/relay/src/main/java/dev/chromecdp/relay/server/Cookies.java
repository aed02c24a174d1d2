package dev.chromecdp.relay.server;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Text;
import dev.chromecdp.policy.Access;
import dev.chromecdp.policy.Origin;
import dev.chromecdp.relay.guard.Ability;
import dev.chromecdp.targeting.Tab;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The cookies of the sites that a client's tabs are at. It neither sees nor sets any other. */
final class Cookies {
  private static final Set<String> READS =
      Set.of("Storage.getCookies", "Network.getCookies", "Network.getAllCookies");
  private static final Set<String> WRITES =
      Set.of(
          "Storage.setCookies", "Network.setCookies", "Network.setCookie", "Network.deleteCookies");

  private final Client client;
  private final Ticket ticket;
  private final Deadline deadline;

  private record Site(Tab tab, String host) {}

  Cookies(Client client, Deadline deadline) {
    this.client = client;
    this.deadline = deadline;
    ticket = client.ticket();
  }

  static boolean takes(String method) {
    return READS.contains(method) || WRITES.contains(method);
  }

  Object answer(Request request, @Nullable Channel via) {
    boolean reads = READS.contains(request.method());
    Ability ability =
        reads
            ? Ability.to(Access.READ, "cookie list", "cookie get")
            : Ability.to(
                Access.ACT,
                request.method().endsWith("deleteCookies") ? "cookie rm" : "cookie set");
    ticket.require(ability);
    ObjectNode parameters = request.parameters();
    parameters.remove("browserContextId");
    if (via != null && client.contexts().has(contextOf(via.target()))) {
      return send(via.tab(), request);
    }
    List<Site> sites = sites(ability, via);
    Optional<Tab> tab = sites.stream().map(Site::tab).findFirst();
    if (reads) {
      return Map.of(
          "cookies",
          tab.stream()
              .flatMap(each -> send(each, request).path("cookies").valueStream())
              .filter(cookie -> belongs(cookie, sites))
              .toList());
    }
    List<JsonNode> cookies =
        request.method().endsWith("setCookies")
            ? parameters.path("cookies").valueStream().toList()
            : List.of(parameters);
    if (!cookies.stream().allMatch(cookie -> belongs(cookie, sites))) {
      throw request.denied(
          "names a cookie of a site that none of the session's tabs may change",
          "take a tab to that site first, or use a new context");
    }
    return tab.<Object>map(each -> send(each, request)).orElse(Map.of());
  }

  /** Those of one context: an isolated workspace may have been lent a tab of the person's. */
  private List<Site> sites(Ability ability, @Nullable Channel via) {
    String context = via == null ? null : contextOf(via.target());
    List<Site> sites = new ArrayList<>();
    for (JsonNode target : client.roster().all()) {
      String id = target.path("targetId").asString();
      String url = target.path("url").asString();
      Origin origin = Origin.of(url).orElse(null);
      if (origin != null
          && (context == null
              ? !client.contexts().has(contextOf(target))
              : context.equals(contextOf(target)))
          && ticket.policy(ability.access()).admits(url)
          && Ticket.allows(() -> ticket.require(ability, id))) {
        context = contextOf(target);
        sites.add(new Site(ticket.attach(id, deadline), origin.host()));
      }
    }
    return sites;
  }

  private static String contextOf(JsonNode target) {
    return target.path("browserContextId").asString("");
  }

  /** It may name its site by a domain, an address or both. */
  private static boolean belongs(JsonNode cookie, List<Site> sites) {
    List<String> domains =
        Stream.concat(
                cookie
                    .path("domain")
                    .stringValueOpt()
                    .filter(domain -> !domain.isEmpty())
                    .map(Text::lower)
                    .stream(),
                cookie
                    .path("url")
                    .stringValueOpt()
                    .map(url -> Origin.of(url).map(Origin::host).orElse(""))
                    .stream())
            .toList();
    Optional<Origin> partition =
        Origin.of(cookie.path("partitionKey").path("topLevelSite").asString(""));
    return partition.stream()
            .allMatch(
                top ->
                    sites.stream()
                        .anyMatch(site -> Origin.cookieReaches("." + top.host(), site.host())))
        && !domains.isEmpty()
        && domains.stream()
            .allMatch(
                domain ->
                    sites.stream().anyMatch(site -> Origin.cookieReaches(domain, site.host())));
  }

  /** Those of Storage would mean the person's context, whichever the tab is in. */
  private JsonNode send(Tab tab, Request request) {
    String method =
        request
            .method()
            .replace("Storage.get", "Network.getAll")
            .replace("Storage.set", "Network.set");
    return deadline.await(tab.session().sendObject(method, request.parameters()), "the browser");
  }
}
