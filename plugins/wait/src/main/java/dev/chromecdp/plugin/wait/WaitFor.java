package dev.chromecdp.plugin.wait;

import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.Selector;
import dev.chromecdp.addressing.snapshot.Waits;
import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Durations;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.policy.Access;
import dev.chromecdp.targeting.rights.Need;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Place;
import dev.chromecdp.verbs.RequestFlags;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "wait",
    header = "Wait until a condition holds.",
    description =
        "It goes on across navigations, up to --timeout. Of several conditions, only the first in"
            + " the order below counts.",
    sortOptions = false)
@Examples({
  "wait --text Saved",
  "wait --url /dashboard",
  "wait --gone .spinner",
  "wait --visible Continue --by name",
  "wait --request /api/save --status 2xx",
  "wait --idle",
  "wait --js 'window.app?.ready'",
  "wait --for 500ms"
})
public final class WaitFor implements Verb {
  @Option(
      names = "--for",
      paramLabel = "<dur>",
      description = "A fixed time. It needs no browser, and ignores --timeout.")
  private @Nullable Duration time;

  @Option(
      names = "--request",
      paramLabel = "<part>",
      description =
          "A request with this in its URL, or re:<regex>, is complete. The flags from --method on"
              + " go with it.")
  private @Nullable String request;

  @Option(names = "--url", paramLabel = "<part>", description = "The tab's address has this in it.")
  private @Nullable String url;

  @Option(names = "--visible", paramLabel = "<selector>", description = "The element is visible.")
  private @Nullable String visible;

  @Option(
      names = "--gone",
      paramLabel = "<selector>",
      description = "The element has left the document.")
  private @Nullable String gone;

  @Option(
      names = "--text",
      paramLabel = "<text>",
      description = "The page shows this text, in any case.")
  private @Nullable String text;

  @Option(names = "--stable", description = "Roles and names have not changed for 800ms.")
  private boolean stable;

  @Option(
      names = "--idle",
      description = "No request has begun or ended for 500ms, or for 2s if one stays open.")
  private boolean idle;

  @Option(
      names = "--js",
      paramLabel = "<js>",
      description = "The expression, or what it promises, is truthy. It counts as eval.")
  private @Nullable String script;

  @Option(
      names = "--navigation",
      description = "The tab has navigated since the last action began, and is parsed.")
  private boolean navigation;

  @Mixin private final RequestFlags requests = new RequestFlags();

  @Override
  public Access access() {
    return time != null ? Access.META : script != null ? Access.SCRIPT : Access.READ;
  }

  @Override
  public boolean readOnly() {
    return script == null;
  }

  @Override
  public Place place() {
    return time != null ? Place.ANYWHERE : Place.DAEMON;
  }

  @Override
  public Need need(Need usual) {
    return awaitsRequest() ? requests.need(usual) : usual;
  }

  @Override
  public void validate(Settings settings) {
    if (time != null) {
      return;
    }
    if (awaitsRequest()) {
      requests.validateWait(request == null ? "" : request);
    } else if (requests.given()) {
      throw Failure.usage(
          "flags such as --status describe a request, and none is named",
          "add --request with a part of its URL");
    } else {
      var _ = condition(settings);
    }
  }

  @Override
  public Result run(Context context) {
    if (time != null) {
      Deadline.in(time).pause(time);
      String waited = "for:" + Durations.format(time);
      return Result.of("waited: " + waited, "waited", waited);
    }
    if (awaitsRequest()) {
      return requests.await(context, request == null ? "" : request);
    }
    Condition condition = condition(context.settings());
    Page page = context.page();
    int open = 0;
    switch (condition) {
      case Condition.Url(String part) -> Waits.forAddress(page, part);
      case Condition.Visible(Selector selector) -> Waits.forVisible(page, selector);
      case Condition.Gone(Selector selector) -> Waits.forAbsence(page, selector);
      case Condition.Words(String words) -> Waits.forText(page, words);
      case Condition.Navigation _ -> Waits.forNavigation(page);
      case Condition.Stable _ -> Waits.forStructure(page);
      case Condition.Idle _ -> open = Waits.forIdleness(page);
      case Condition.Script(String expression) -> new Truth(page, expression).await();
    }
    String address = context.shown(page.withGrace(() -> page.tab().info(page.deadline())).url());
    String waited = condition.label();
    return Result.of(
        "waited: "
            + waited
            + (open > 0 ? " (%s still open)".formatted(Text.count(open, "request")) : "")
            + (condition instanceof Condition.Url ? "\nnow at: " + address : ""),
        "waited",
        waited,
        "url",
        address,
        "open_requests",
        open > 0 ? open : null);
  }

  private boolean awaitsRequest() {
    return request != null || requests.failed();
  }

  private Condition condition(Settings settings) {
    if (url != null) {
      return new Condition.Url(filled("--url", url));
    } else if (visible != null) {
      return new Condition.Visible(Selector.of(visible, settings));
    } else if (gone != null) {
      return new Condition.Gone(Selector.of(gone, settings));
    } else if (text != null) {
      return new Condition.Words(filled("--text", text));
    } else if (stable) {
      return new Condition.Stable();
    } else if (idle) {
      return new Condition.Idle();
    } else if (script != null) {
      return new Condition.Script(filled("--js", script));
    } else if (navigation) {
      return new Condition.Navigation();
    }
    throw Failure.usage(
        "there is nothing to wait for",
        "give --text, --url, --visible, --gone, --request, --stable, --idle, --js, --navigation or"
            + " --for");
  }

  private static String filled(String flag, String value) {
    if (value.isBlank()) {
      throw Failure.usage(flag + " is empty", "say what to wait for");
    }
    return value;
  }
}
