package dev.chromecdp.relay;

import dev.chromecdp.capture.Ring;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.core.settings.Values;
import dev.chromecdp.policy.Access;
import dev.chromecdp.policy.ProtocolRules;
import dev.chromecdp.targeting.Tab;
import dev.chromecdp.targeting.rights.GrantLevel;
import dev.chromecdp.targeting.rights.Need;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "events",
    header = "Stream a tab's protocol events, numbered, until --timeout or Ctrl-C.",
    description = "Covers its frames and workers. The events are given as they are, unredacted.")
@Examples({
  "events Page.loadEventFired",
  "events 'Network.webSocket*' Runtime.consoleAPICalled --timeout 5m",
  "events Network.responseReceived --where response.status=500"
})
public final class Events implements Verb {
  private static final int LARGEST_CAPACITY = 100_000;
  private static final Pattern NAME =
      Pattern.compile("[A-Z][A-Za-z]*(\\.([a-z][A-Za-z0-9]*\\*?|\\*))?");

  enum Overflow {
    DROP_OLDEST,
    DROP_NEWEST,
    DISCONNECT;

    @Override
    public String toString() {
      return Values.spelling(this);
    }
  }

  @Parameters(
      arity = "1..*",
      paramLabel = "<Domain.event>",
      description = "An event, a domain, or the start of a name with * after it.")
  private List<String> names = new ArrayList<>();

  @Option(
      names = "--where",
      paramLabel = "<path=value>",
      description = "Only events with this parameter, such as frame.name=cart. May be repeated.")
  private Map<String, String> where = new LinkedHashMap<>();

  @Option(
      names = "--capacity",
      paramLabel = "<n>",
      description = "The most events that wait to be read. Default: 10000.")
  private int capacity = 10_000;

  @Option(
      names = "--overflow",
      paramLabel = "<how>",
      description =
          "Past that: drop-oldest (the default), drop-newest, or disconnect, which fails.")
  private Overflow overflow = Overflow.DROP_OLDEST;

  private long lastPrinted;

  @Override
  public Access access() {
    return Access.SCRIPT;
  }

  /** It takes as much as {@code raw} does, and disturbs nobody who holds the tab. */
  @Override
  public Need need(Need usual) {
    return Need.READ.at(GrantLevel.UNSAFE);
  }

  @Override
  public boolean streams() {
    return true;
  }

  @Override
  public void validate(Settings settings) {
    for (String name : names) {
      String domain = Subscription.domain(name);
      if (!NAME.matcher(name).matches()) {
        throw Failure.usage(
            Text.mention(name) + " is not the name of an event",
            "write it like Page.loadEventFired, Network or 'Page.frame*'");
      } else if (domain.equals("Fetch")) {
        throw Failure.usage(
            "listening to Fetch would hold up every request",
            "listen to Network, or answer requests with route add");
      } else if (ProtocolRules.reachesBeyondTheTab(domain + ".enable")) {
        throw Failure.usage(
            "the events of %s tell of more than one tab".formatted(domain),
            "listen to a tab's own domain, such as Page, Network or Runtime");
      }
    }
    if (capacity < 1 || capacity > LARGEST_CAPACITY) {
      throw Failure.usage("--capacity cannot be " + capacity, "give 1 to " + LARGEST_CAPACITY);
    }
  }

  @Override
  public Result run(Context context) {
    context.policy().requireAlso("raw");
    Tab tab = context.tab();
    try (Subscription subscription = new Subscription(names, where, context.policy());
        Ring<Subscription.Event>.Follower follower =
            subscription.ring().follow(capacity, overflow != Overflow.DROP_NEWEST)) {
      subscription.begin(tab, context.deadline());
      return context.follow(follower, event -> Optional.of(report(event)));
    }
  }

  private Result report(Subscription.Event event) {
    long dropped = event.seq() - lastPrinted - 1;
    if (dropped > 0 && overflow == Overflow.DISCONNECT) {
      throw new Failure(
              ErrorCode.GENERIC,
              "events came faster than they were read, and %d were lost".formatted(dropped),
              "raise --capacity, or listen to fewer")
          .with("dropped", dropped);
    }
    lastPrinted = event.seq();
    return Result.content(
        "%d %s %s".formatted(event.seq(), event.method(), event.params()),
        "seq",
        event.seq(),
        "method",
        event.method(),
        "params",
        event.params(),
        "source",
        event.source(),
        "dropped",
        dropped > 0 ? dropped : null);
  }
}
