package dev.chromecdp.plugin.crawl;

import crawlercommons.robots.BaseRobotRules;
import dev.chromecdp.core.Regex;
import dev.chromecdp.policy.Origin;
import dev.chromecdp.policy.Policy;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Judges where a crawl may go. It is asked on any thread, and never blocks. */
final class Scope {
  static final String RISKY = "it looks like signing out or deleting";
  static final String FORBIDDEN = "Blocked by robots.txt";
  private static final Pattern FILE =
      Pattern.compile(
          "(?i)[^?#]*\\.(png|jpe?g|gif|webp|avif|svg|ico|mp[34]|mov|webm|wav|pdf|docx?|xlsx?|pptx?|csv|zip|t?gz|xz|7z|dmg|exe|msi|deb|rpm|iso|woff2?)([?#].*)?");

  private final String start;
  private final Optional<Origin> origin;
  private final ScopeFlags flags;
  private final Policy policy;
  private final List<Regex> include;
  private final List<Regex> exclude;

  /** Addresses that some link's words gave away, however harmless the next link to them looks. */
  private final Set<String> shunned = ConcurrentHashMap.newKeySet();

  private volatile @Nullable BaseRobotRules robots;

  Scope(String start, ScopeFlags flags, Policy policy) {
    this.start = start;
    this.flags = flags;
    this.policy = policy;
    origin = Origin.of(start);
    include = flags.include.stream().map(Scope::pattern).toList();
    exclude = flags.exclude.stream().map(Scope::pattern).toList();
  }

  String start() {
    return start;
  }

  String origin() {
    return origin.orElseThrow().toString();
  }

  boolean obeysRobots() {
    return !flags.ignoreRobots;
  }

  void obey(BaseRobotRules rules) {
    robots = rules;
  }

  void learn(String url, Content.Link link) {
    if (link.acts() || Risk.inLabel(link.text())) {
      shunned.add(Urls.key(url));
    }
  }

  boolean isOnOrigin(String url) {
    return Origin.of(url).equals(origin);
  }

  /** Whether {@code --include} and {@code --exclude} leave it in. */
  boolean isWanted(String url) {
    if (include.isEmpty() && exclude.isEmpty()) {
      return true;
    }
    List<String> forms =
        Stream.of(url, Urls.decoded(url))
            .flatMap(form -> Stream.of(Urls.path(form), origin() + Urls.path(form)))
            .toList();
    Predicate<Regex> fits = pattern -> forms.stream().anyMatch(pattern::foundIn);
    return (include.isEmpty() || include.stream().anyMatch(fits))
        && exclude.stream().noneMatch(fits);
  }

  /** Why a link is passed over though it is wanted. */
  Optional<String> drawback(String url) {
    return isRisky(url)
        ? Optional.of(RISKY)
        : Optional.of("it is a file").filter(_ -> FILE.matcher(Urls.path(url)).matches());
  }

  /** Why the tab may not go there. {@code first} spares the user's own address the patterns. */
  Optional<String> objection(String url, boolean first) {
    BaseRobotRules rules = robots;
    if (!isOnOrigin(url)) {
      return Optional.of("it is off the origin");
    } else if (!first && !isWanted(url)) {
      return Optional.of("--include or --exclude leaves it out");
    } else if (rules != null && !rules.isAllowed(url)) {
      return Optional.of(FORBIDDEN);
    }
    return objectionAnywhere(url);
  }

  /** As {@link #objection}, for robots.txt and sitemaps, which may be kept on another host. */
  Optional<String> objectionAnywhere(String url) {
    return Urls.page(url).isEmpty() || !policy.admits(url)
        ? Optional.of("the policy does not permit it")
        : Optional.of(RISKY).filter(_ -> isRisky(url));
  }

  private boolean isRisky(String url) {
    return !flags.followRisky
        && (Risk.inAddress(url) || (!shunned.isEmpty() && shunned.contains(Urls.key(url))))
        && !Urls.key(url).equals(Urls.key(start));
  }

  /**
   * One that begins as a path or an address does covers all under it. Any other may be anywhere.
   */
  private static Regex pattern(String glob) {
    boolean rooted = glob.matches("(/|https?://).*");
    String body =
        Stream.of(glob.split("\\*+", -1))
            .map(part -> part.replaceAll("\\p{Punct}", "\\\\$0"))
            .collect(Collectors.joining(".*"));
    return Regex.of(rooted ? "^" + body + (glob.matches(".*[/?=]") ? "" : "($|[/?#&])") : body);
  }
}
