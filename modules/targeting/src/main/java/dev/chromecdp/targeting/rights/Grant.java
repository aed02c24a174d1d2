package dev.chromecdp.targeting.rights;

import static java.util.Objects.requireNonNull;

import dev.chromecdp.core.Text;
import dev.chromecdp.policy.Origin;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One tab, lent to one workspace.
 *
 * @param generation higher than that of any grant before it
 * @param since in milliseconds of the epoch
 */
public record Grant(String workspace, String tab, long generation, long since, Terms terms) {
  /**
   * What a grant allows, and when it ends.
   *
   * @param methods if there are any, the only protocol methods that may be sent, at any level
   * @param origin the {@link #originOf origin} that the tab is on
   * @param follows whether it goes on when the tab leaves that
   * @param until in milliseconds of the epoch
   */
  public record Terms(
      GrantLevel level,
      List<String> methods,
      String origin,
      boolean follows,
      @Nullable Long until) {
    public Terms {
      requireNonNull(origin);
      requireNonNull(level);
      methods = List.copyOf(methods);
    }

    /** For as long as the tab stays on the origin of this address. */
    public static Terms on(String url, GrantLevel level) {
      return new Terms(level, List.of(), originOf(url), false, null);
    }
  }

  /** A page that has no origin, such as a file, is one by itself. */
  public static String originOf(String url) {
    return Origin.of(url)
        .map(Origin::toString)
        .orElseGet(() -> Text.cut(url.replaceFirst("[?#].*", ""), 2000));
  }

  public boolean lapsed() {
    return terms.until != null && terms.until <= System.currentTimeMillis();
  }

  /** A tab that is still blank has gone nowhere. */
  public boolean covers(String url) {
    return terms.follows
        || url.isEmpty()
        || url.equals("about:blank")
        || terms.origin.equals(originOf(url));
  }

  /** What the tab did on other origins before it was lent is not lent with it. */
  boolean reveals(Instant when, String document) {
    return when.toEpochMilli() >= since || terms.origin.equals(originOf(document));
  }

  /** Turning a domain on or off would change what the tab's other users hear. */
  boolean allows(Need need) {
    String method = need.method();
    if (method != null && method.matches(".*\\.(enable|disable)")) {
      return false;
    }
    return (method == null || terms.methods.isEmpty())
        ? terms.level.includes(need.level())
        : terms.methods.contains(method);
  }
}
