package dev.chromecdp.capture.net;

import dev.chromecdp.core.Regex;
import dev.chromecdp.core.Text;
import java.time.Instant;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Which requests are wanted. An empty set stands for all. */
public record RequestFilter(
    Predicate<String> url,
    Set<String> methods,
    Set<Kind> kinds,
    Instant since,
    @Nullable StatusRange status,
    boolean failed) {

  /** A part of a URL, or after {@code re:} a regex. A bad one is a usage error. */
  public static Predicate<String> url(String text) {
    return text.startsWith("re:")
        ? Regex.of(text.substring(3))::foundIn
        : url -> url.contains(text);
  }

  /** Whether it is wanted, going by what is known from the start. */
  boolean selects(Exchange.Request request, String address) {
    return (methods.isEmpty() || methods.contains(Text.lower(request.method())))
        && (kinds.isEmpty() || kinds.contains(request.kind()))
        && !request.startedAt().isBefore(since)
        && url.test(address);
  }

  boolean acceptsOutcome(Exchange exchange) {
    Integer actual = exchange.status();
    return (!failed || exchange.failed())
        && (status == null || (actual != null && status.contains(actual)));
  }
}
