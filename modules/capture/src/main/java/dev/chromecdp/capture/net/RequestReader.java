package dev.chromecdp.capture.net;

import static java.util.Objects.requireNonNullElse;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Masking;
import dev.chromecdp.core.Redaction;
import dev.chromecdp.targeting.Tab;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One command's view of a tab's requests. What a refused document fetched is not in it, and of a
 * request to a refused origin there is only the origin and the outcome.
 */
public final class RequestReader {
  private static final Set<String> ADDRESSES = Set.of("location", "content-location", "referer");

  private final Tab tab;
  private final RequestFilter filter;
  private final Detail detail;
  private final Predicate<String> reveals;
  private final UnaryOperator<String> bareOrigin;
  private final BiPredicate<Instant, String> history;
  private final Bodies bodies;
  private boolean sharedWorkers;

  public RequestReader(
      Tab tab,
      RequestFilter filter,
      Detail detail,
      Predicate<String> reveals,
      UnaryOperator<String> bareOrigin,
      BiPredicate<Instant, String> history,
      Deadline deadline) {
    this.history = history;
    this.tab = tab;
    this.filter = filter;
    this.detail = detail;
    this.reveals = url -> reveals.test(url.startsWith("ws") ? "http" + url.substring(2) : url);
    this.bareOrigin = bareOrigin;
    bodies = new Bodies(tab, detail, deadline);
  }

  /** Lets it see what service and shared workers ask for, which may be for other tabs. */
  public RequestReader withSharedWorkers(boolean wanted) {
    sharedWorkers = wanted;
    return this;
  }

  public boolean sees(Exchange exchange) {
    return (sharedWorkers || !exchange.request.shared())
        && reveals.test(exchange.request.document())
        && history.test(exchange.request.startedAt(), exchange.request.document());
  }

  /** Whether the filter wants it, whatever its outcome. */
  public boolean selects(Exchange exchange) {
    return sees(exchange) && filter.selects(exchange.request, permitted(exchange.request.url()));
  }

  public boolean matches(Exchange exchange) {
    return filter.acceptsOutcome(exchange) && selects(exchange);
  }

  public Report report(Exchange exchange) {
    Exchange.Request request = exchange.request;
    Exchange.End end = exchange.end;
    Exchange.Response answer = exchange.answer();
    Exchange.Response wire = exchange.wireResponse;
    Map<String, String> received = new TreeMap<>(answer == null ? Map.of() : answer.headers());
    received.putAll(wire == null ? Map.of() : wire.headers());
    boolean open = reveals.test(request.url());
    Report.Body withheld = detail.bodies() ? new Report.Body(null, false, true) : null;
    String url = permitted(request.url());
    return new Report(
        request.id(),
        request.method(),
        detail.redacted() ? Redaction.url(url) : Masking.text(url), // Before a HAR takes it apart.
        request.kind(),
        request.shared(),
        answer == null ? null : answer.status(),
        answer == null ? "" : answer.statusText(),
        answer == null ? "" : answer.protocol(),
        Duration.between(tab.attachedAt(), request.startedAt()).toMillis(),
        request.startedAt(),
        answer == null ? 0 : Math.round(answer.afterMillis()),
        end == null ? null : Math.round(end.afterMillis()),
        answer != null && answer.cached(),
        exchange.failed(),
        end == null ? null : end.error(),
        new Report.Message(
            request.body() == null ? 0 : request.body().size(),
            headers(open ? requireNonNullElse(exchange.wireHeaders, request.headers()) : Map.of()),
            open && detail.bodies() ? bodies.request(exchange) : withheld),
        new Report.Message(
            end == null ? 0 : end.bytes(),
            headers(open ? received : Map.of()),
            open && detail.bodies() ? bodies.response(exchange) : withheld));
  }

  private String permitted(String url) {
    return reveals.test(url) ? url : bareOrigin.apply(url);
  }

  private @Nullable Map<String, String> headers(Map<String, String> raw) {
    if (!detail.headers()) {
      return null;
    }
    Map<String, String> shown = new TreeMap<>();
    raw.forEach(
        (name, given) -> {
          boolean address = ADDRESSES.contains(name) && given.matches("(?is)https?:.*");
          String value = address ? permitted(given) : given;
          shown.put(name, detail.redacted() ? Redaction.header(name, value) : value);
        });
    return shown;
  }
}
