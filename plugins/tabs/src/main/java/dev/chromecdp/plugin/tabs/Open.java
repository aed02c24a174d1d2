package dev.chromecdp.plugin.tabs;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.policy.Access;
import dev.chromecdp.targeting.Browser;
import dev.chromecdp.targeting.Navigation;
import dev.chromecdp.targeting.Stage;
import dev.chromecdp.targeting.Tab;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Expectation;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.time.Duration;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "open",
    header = "Open a page in a new background tab, and make that the current one.")
@Examples({
  "open https://example.com",
  "open localhost:3000 --foreground",
  "open ./report.html --until dom"
})
public final class Open implements Verb {
  @Parameters(paramLabel = "<url>", description = "An address, a bare host, or the path of a file.")
  private String address = "";

  @Option(names = "--foreground", description = "Bring the new tab to the front.")
  private boolean foreground;

  @Mixin private final Until until = new Until();

  @Mixin final Expectation expectation = new Expectation();

  /** Nothing is left behind, even if the caller has gone. */
  private static void discard(Browser browser, String id) {
    boolean cancelled = Thread.interrupted();
    browser.close(id, Deadline.in(Duration.ofSeconds(3)));
    if (cancelled) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public Access access() {
    return Access.NAVIGATE;
  }

  @Override
  public void validate(Settings settings) {
    Destination.of(address, settings);
  }

  @Override
  public Result run(Context context) {
    String url = Destination.of(address, context.settings());
    context.policy().requirePage(url);
    Browser browser = context.browser();
    Deadline deadline = context.deadline();
    // It starts empty, so that we are attached before the page does anything.
    String id = browser.create(deadline);
    Tab tab = browser.attach(id, context.settings(), deadline);
    if (foreground) {
      deadline.await(tab.session().send("Page.bringToFront"), "the tab to come forward");
    }
    Runnable release = tab.wakefulness().hold();
    try {
      new Navigation(tab, until.stage, deadline, _ -> {}).go(url);
      tab.session().post("Page.resetNavigationHistory");
    } catch (Failure failure) {
      if (!(failure.evidence().get("reached") instanceof Stage)) {
        discard(browser, id);
        throw failure;
      }
      context.currentTab().set(id); // It is still loading, and may be of use.
      throw failure.with("id", id);
    } finally {
      release.run();
    }
    context.currentTab().set(id);
    return Result.of(
        "url: %s\nid: %s%s"
            .formatted(
                context.shown(url),
                id,
                tab.dialog().map(dialog -> "\n" + dialog.failure().getMessage()).orElse("")),
        "id",
        id,
        "url",
        context.shown(url),
        "changes",
        tab.dialog().map(dialog -> Map.of("dialog", dialog.brief())).orElse(null));
  }
}
