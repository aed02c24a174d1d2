package dev.chromecdp.plugin.tabs;

import dev.chromecdp.addressing.Page;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.policy.Access;
import dev.chromecdp.targeting.Navigation;
import dev.chromecdp.verbs.Action;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "nav", header = "Take the tab to an address, through its history, or reload it.")
@Examples({
  "nav https://example.com",
  "nav --back",
  "nav --reload --hard",
  "nav example.com/orders --until dom --wait-text Orders"
})
public final class Nav extends Action {
  @Parameters(
      arity = "0..1",
      paramLabel = "<url>",
      description = "An address, a bare host, or the path of a file.")
  private @Nullable String address;

  @Option(names = "--back", description = "Go back one page.")
  private boolean back;

  @Option(names = "--forward", description = "Go forward one page.")
  private boolean forward;

  @Option(
      names = "--reload",
      description = "Load the page again. This also brings back a crashed tab.")
  private boolean reload;

  @Option(names = "--hard", description = "With --reload: bypass the cache.")
  private boolean hard;

  @Mixin private final Until until = new Until();

  @Override
  public Access access() {
    return Access.NAVIGATE;
  }

  @Override
  public void validate(Settings settings) {
    if (Stream.of(address != null, back, forward, reload).filter(given -> given).count() != 1) {
      throw Failure.usage(
          "nav takes one of an address, --back, --forward and --reload", "give exactly one");
    }
    if (hard && !reload) {
      throw Failure.usage("--hard goes with --reload", "add --reload");
    }
    Optional.ofNullable(address).ifPresent(typed -> Destination.of(typed, settings));
  }

  @Override
  protected Result act(Context context, Page page) {
    Navigation navigation =
        new Navigation(
            page.tab(),
            until.stage,
            context.deadline(),
            url -> {
              context.policy().requirePage(url);
              page.dispatching();
            });
    Navigation.Arrival arrival =
        address != null
            ? navigation.go(Destination.of(address, context.settings()))
            : reload ? navigation.reload(hard) : navigation.step(back ? -1 : 1);
    String url = context.shown(arrival.url());
    Integer status = arrival.status();
    return Result.of(
        "url: " + url + (status != null && status >= 400 ? " (HTTP %d)".formatted(status) : ""),
        "url",
        url,
        "status",
        status);
  }

  @Override
  protected boolean reportsAddress() {
    return true;
  }
}
