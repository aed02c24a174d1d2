package dev.chromecdp.verbs;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.chromecdp.capture.Ring;
import dev.chromecdp.capture.net.Detail;
import dev.chromecdp.capture.net.Exchange;
import dev.chromecdp.capture.net.Kind;
import dev.chromecdp.capture.net.NetworkLog;
import dev.chromecdp.capture.net.Report;
import dev.chromecdp.capture.net.RequestFilter;
import dev.chromecdp.capture.net.RequestReader;
import dev.chromecdp.capture.net.StatusRange;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Listed;
import dev.chromecdp.core.Redaction;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.policy.Addresses;
import dev.chromecdp.targeting.Tab;
import dev.chromecdp.targeting.rights.GrantLevel;
import dev.chromecdp.targeting.rights.Need;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that choose among a tab's requests and say how much of them is shown. */
public final class RequestFlags {
  private static final Duration BEAT = Duration.ofMillis(200);
  private static final int MOST_NEAR = 3;

  @Option(
      names = "--method",
      paramLabel = "<m>",
      split = ",",
      description = "GET, POST and so on. Repeatable.")
  private List<String> methods = new ArrayList<>();

  @Option(names = "--status", paramLabel = "<spec>", description = "200, 2xx, >=400 or !2xx.")
  private @Nullable String status;

  @Option(
      names = "--type",
      paramLabel = "<t>",
      split = ",",
      description =
          "document, xhr, fetch, script, stylesheet, image, font, websocket or other. Repeatable.")
  private List<Kind> kinds = new ArrayList<>();

  @Option(names = "--xhr", description = "Requests of the types xhr and fetch.")
  private boolean xhr;

  @Option(names = "--failed", description = "Requests with a network error, or a status not 2xx.")
  private boolean failed;

  @Option(names = "--since", paramLabel = "<dur>", description = "Requests newer than this.")
  private @Nullable Duration since;

  @Option(names = "--headers", description = "Show the request's and the response's headers.")
  private boolean headers;

  @Option(names = "--body", description = "Show their bodies, up to net_max_body.")
  private boolean bodies;

  @Option(names = "--no-redact", description = "Show credentials as they are.")
  private boolean raw;

  private record Near(@JsonValue Report report) implements Listed {
    @Override
    public String line() {
      return report.forPeople();
    }
  }

  public RequestFlags() {}

  public boolean failed() {
    return failed;
  }

  /** Headers that are not redacted hold the tab's cookies. */
  public Need need(Need usual) {
    return usual.at(raw ? GrantLevel.DEBUG : bodies ? GrantLevel.INSPECT : GrantLevel.OBSERVE);
  }

  /** Whether any of them was given. */
  public boolean given() {
    return !methods.isEmpty()
        || status != null
        || !kinds.isEmpty()
        || xhr
        || failed
        || since != null
        || headers
        || bodies
        || raw;
  }

  public Detail detail(Settings settings) {
    return new Detail(headers, bodies, !raw, settings.get(Setting.NET_MAX_BODY));
  }

  /** {@code url} is a part of the address, or a regex after {@code re:}. Bad flags are refused. */
  public RequestFilter filter(String url) {
    Set<Kind> wanted = xhr ? EnumSet.of(Kind.XHR, Kind.FETCH) : EnumSet.noneOf(Kind.class);
    wanted.addAll(kinds);
    for (String method : methods) {
      if (!method.matches("[\\w-]+")) {
        throw Failure.usage("--method cannot be " + Text.mention(method), "give one such as POST");
      }
    }
    return new RequestFilter(
        RequestFilter.url(url),
        Set.copyOf(methods.stream().map(Text::lower).toList()),
        wanted,
        since == null ? Instant.MIN : Instant.now().minus(since),
        status == null ? null : StatusRange.parse(status),
        failed);
  }

  /** Refuses flags that would not tell one request from the rest. */
  public void validateWait(String url) {
    if (url.isBlank() && !failed) {
      throw Failure.usage(
          "nothing says which request to wait for", "give a part of its URL, or --failed");
    }
    var _ = filter(url);
  }

  public RequestReader reader(Context context, String url, Detail detail) {
    return new RequestReader(
            context.tab(),
            filter(url),
            detail,
            context.policy()::reveals,
            Addresses::bareOrigin,
            context.seat().history(context.tab().id()),
            context.deadline())
        .withSharedWorkers(context.seat().workspace().isEmpty());
  }

  /** The latest complete request that matches, or else the next one. */
  public Result await(Context context, String url) {
    RequestReader reader = reader(context, url, detail(context.settings()));
    Tab tab = context.tab();
    Ring<Exchange> ring = NetworkLog.of(tab);
    try (Ring<Exchange>.Follower follower = ring.follow()) {
      Optional<Exchange> found =
          ring.read().items().reversed().stream()
              .filter(exchange -> exchange.isComplete() && reader.matches(exchange))
              .findFirst();
      while (found.isEmpty()) {
        if (context.deadline().passed()) {
          throw timeout(context, url);
        }
        Optional<Exchange> next = follower.next(context.deadline().atMost(BEAT));
        if (next.isEmpty()) {
          tab.requireResponsive();
        }
        found = next.filter(reader::matches);
      }
      Report report = reader.report(found.get());
      String waited = "request:" + (url.isBlank() ? "failed" : Redaction.url(url));
      return Result.of(report.forPeople(), "waited", waited, "request", report);
    }
  }

  /** It lists the requests that had the address but are unfinished, or ended otherwise. */
  private Failure timeout(Context context, String url) {
    RequestReader reader = reader(context, url, new Detail(false, false, !raw, 0));
    List<Near> near =
        NetworkLog.of(context.tab()).read().items().reversed().stream()
            .filter(reader::selects)
            .limit(url.isBlank() ? 0 : MOST_NEAR)
            .map(exchange -> new Near(reader.report(exchange)))
            .toList();
    return context
        .deadline()
        .timeout(
            url.isBlank()
                ? "a request to fail"
                : "a request to " + Text.mention(Redaction.url(url)),
            "chrome-cdp net shows what the tab did ask for; raise --timeout if it needs longer")
        .with("candidates", near);
  }
}
