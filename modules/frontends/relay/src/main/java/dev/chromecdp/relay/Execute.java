package dev.chromecdp.relay;

import dev.chromecdp.core.Audience;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.policy.Access;
import dev.chromecdp.relay.guard.Origins;
import dev.chromecdp.relay.script.Playwright;
import dev.chromecdp.relay.script.ScriptHost;
import dev.chromecdp.relay.server.Entrance;
import dev.chromecdp.relay.server.Ticket;
import dev.chromecdp.targeting.Tab;
import dev.chromecdp.targeting.TabInfo;
import dev.chromecdp.targeting.rights.GrantLevel;
import dev.chromecdp.targeting.rights.Need;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.OnlyFor;
import dev.chromecdp.verbs.Place;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "execute",
    header = "Run Playwright code on the current tab.",
    description =
        "The code has page, context, browser, a state that lasts between calls, and snapshot(),"
            + " ref(), handoff(), screenshotWithLabels(), ariaSnapshot(), fillInput() and"
            + " fillInputs(). One expression gives its value; longer code uses return. It runs in"
            + " Node with your rights.")
@Examples({
  "execute 'page.title()'",
  "execute 'await page.getByRole(\"link\", { name: \"Orders\" }).click(); return snapshot()'",
  "execute --file export.js --timeout 5m",
  "execute --install"
})
@OnlyFor(Audience.LOCAL)
public final class Execute implements Verb {
  @Parameters(
      arity = "0..1",
      paramLabel = "<code>",
      description = "JavaScript, which may use await.")
  private @Nullable String code;

  @Option(names = "--file", paramLabel = "<path>", description = "Run the code in this file.")
  private @Nullable String file;

  @Option(names = "--reset", description = "Forget the session's state first. It needs no code.")
  private boolean reset;

  @OnlyFor(Audience.PERSON)
  @Option(
      names = "--install",
      description = "Fetch playwright-core with npm, which is needed once.")
  private boolean install;

  @Override
  public Access access() {
    return code == null && file == null ? Access.META : Access.SCRIPT;
  }

  /** The relay judges each thing that the code does, so it outlasts a handoff that it asks for. */
  @Override
  public Need need(Need usual) {
    return Need.READ.at(GrantLevel.DEBUG);
  }

  @Override
  public Place place() {
    return install ? Place.CALLER : Place.DAEMON;
  }

  @Override
  public void validate(Settings settings) {
    long given = Stream.of(code != null, file != null, install).filter(each -> each).count();
    if (given > 1 || (given == 0 && !reset) || (install && reset)) {
      throw Failure.usage(
          "execute takes one of code, --file and --install", "try execute 'page.title()'");
    }
    if (file != null) {
      code = settings.environment().text(file);
    }
    if (code != null && code.isBlank()) {
      throw Failure.usage("the code is empty", "try execute 'page.title()'");
    }
  }

  @Override
  public Result run(Context context) {
    Playwright playwright = new Playwright(context.environment());
    if (install) {
      return playwright.install(context);
    }
    Entrance entrance = Entrance.of(context);
    if (reset) {
      var _ = entrance.revoke(context, "execute");
    }
    if (code == null) {
      return Result.of("the state is forgotten", "reset", true);
    }
    Ticket.requirePermitted(context.policy());
    Optional<String> chosen = ChosenTab.of(context);
    Ticket ticket = entrance.ticket(context, "execute");
    chosen.ifPresent(id -> requireUsable(context, id));
    ScriptHost host = ScriptHost.of(context, ticket, playwright);
    String tab = chosen.orElseGet(() -> open(context));
    ticket.add(tab);
    return host.run(context, tab, code);
  }

  private static void requireUsable(Context context, String id) {
    var _ = context.browser().require(id, Need.SCRIPT);
    Optional<Tab> attached = context.browser().attached(id);
    String url = context.browser().tab(id).map(TabInfo::url).orElse("");
    if (!Origins.isBlank(url)) {
      context.policy().requirePage(url);
    }
    attached.ifPresent(Tab::requireResponsive);
  }

  private static String open(Context context) {
    context.policy().requireAlso("open");
    String id = context.browser().create(context.deadline());
    context.currentTab().set(id);
    return id;
  }
}
