package dev.chromecdp.plugin.crawl;

import static java.nio.charset.StandardCharsets.UTF_8;

import crawlercommons.filters.basic.BasicURLNormalizer;
import dev.chromecdp.core.Environment;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Redaction;
import dev.chromecdp.core.Text;
import dev.chromecdp.policy.Origin;
import dev.chromecdp.targeting.Address;
import java.net.URLDecoder;
import java.util.Comparator;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Which addresses are pages, and which are the same page. */
final class Urls {
  private static final int LONGEST = 4000;
  private static final BasicURLNormalizer NORMALIZER = new BasicURLNormalizer();
  private static final Pattern TRACKING =
      Pattern.compile("(utm_\\w+|gclid|fbclid|msclkid|mc_[ce]id)=.*|");
  private static final Pattern WEB = Pattern.compile("(?i)https?://");

  /** A fragment is a place in a page, unless it is a route such as {@code #/orders}. */
  private static final Pattern PLACE = Pattern.compile("(?s)#(?![/!].).*");

  private Urls() {}

  /** An address that the user gave. */
  static String typed(String text, Environment environment) {
    String url = Address.complete(text, environment);
    if (page(url).isEmpty()) {
      throw Failure.usage(
          Text.mention(Redaction.url(text)) + " is not an http or https address",
          "give one such as https://example.com/");
    }
    return url;
  }

  /** The address to visit for a link, unless it leads to no web page. */
  static Optional<String> page(String link) {
    int hash = link.indexOf('#');
    String url =
        hash >= 0 && PLACE.matcher(link.substring(hash)).matches() ? link.substring(0, hash) : link;
    return Optional.of(url)
        .filter(
            _ ->
                url.length() <= LONGEST
                    && WEB.matcher(url).lookingAt()
                    && Origin.of(url).isPresent());
  }

  /** What all spellings of a page's address have in common. */
  static String key(String url) {
    int hash = url.indexOf('#');
    String plain = hash < 0 ? url : url.substring(0, hash);
    // The normalizer garbles some queries as it sorts them, so it is given none.
    String[] parts = plain.split("\\?", 2);
    String query =
        Stream.of(parts)
            .skip(1)
            .flatMap(all -> Stream.of(all.split("&")))
            .filter(parameter -> !TRACKING.matcher(parameter).matches())
            .sorted(Comparator.comparing(parameter -> parameter.split("=", 2)[0]))
            .collect(Collectors.joining("&"));
    return Objects.requireNonNullElse(NORMALIZER.filter(parts[0]), parts[0])
        + (query.isEmpty() ? "" : "?" + query)
        + url.substring(plain.length());
  }

  /** All that follows the host, beginning with a slash. */
  static String path(String url) {
    String rest = url.replaceFirst("^[^/]*//[^/?#]*", "");
    return rest.startsWith("/") ? rest : "/" + rest;
  }

  /** With its escapes undone, as a person would type it. */
  static String decoded(String text) {
    try {
      return URLDecoder.decode(text.replace("+", "%2B"), UTF_8);
    } catch (IllegalArgumentException _) {
      return text;
    }
  }
}
