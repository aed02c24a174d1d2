package dev.chromecdp.relay;

import dev.chromecdp.core.Audience;
import dev.chromecdp.policy.Access;
import dev.chromecdp.relay.server.Entrance;
import dev.chromecdp.relay.server.Ticket;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.OnlyFor;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "relay",
    header = "Give an address at which Playwright or Puppeteer drives this session's tabs.",
    description =
        "A client sees a workspace's tabs, or else the current tab, and those that it opens. The"
            + " address is a secret, and lasts as long as the daemon.")
@Examples({"relay", "relay --target url:example.com", "relay --close"})
@OnlyFor(Audience.LOCAL)
public final class Relay implements Verb {
  @Option(
      names = "--close",
      description = "Disconnect this session's clients, and end its address.")
  private boolean close;

  /** Each message of a client is judged for what it does. */
  @Override
  public Access access() {
    return Access.META;
  }

  @Override
  public Result run(Context context) {
    Entrance entrance = Entrance.of(context);
    if (close) {
      boolean closed = entrance.revoke(context, "relay");
      return Result.of(closed ? "the relay is closed" : "no relay was open", "closed", closed);
    }
    Ticket.requirePermitted(context.policy());
    Optional<String> tab = ChosenTab.of(context);
    Ticket ticket = entrance.ticket(context, "relay");
    tab.ifPresent(ticket::add);
    return Result.content(ticket.url(), "url", ticket.url(), "tabs", ticket.tabs());
  }
}
