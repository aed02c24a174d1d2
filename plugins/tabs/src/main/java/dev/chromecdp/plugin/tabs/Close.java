package dev.chromecdp.plugin.tabs;

import static java.util.stream.Collectors.joining;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.policy.Access;
import dev.chromecdp.policy.Addresses;
import dev.chromecdp.targeting.Browser;
import dev.chromecdp.targeting.TabInfo;
import dev.chromecdp.targeting.TargetSpec;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "close",
    header = "Close a tab, or every tab that a filter matches.",
    description = "If a filter matches several tabs and --all is absent, nothing is closed.")
@Examples({"close", "close @3", "close --url staging --all"})
public final class Close implements Verb {
  @Parameters(
      arity = "0..1",
      paramLabel = "<tab>",
      description = "The tab. Default: the current one.")
  private @Nullable String spec;

  @Mixin private final TabFilter filter = new TabFilter();

  @Option(names = "--all", description = "Close every tab that the filter matches.")
  private boolean all;

  record Failed(String id, String error) {}

  record Refused(String id, String origin) {}

  record Closed(
      List<TabInfo> closed,
      int count,
      boolean stickyCleared,
      @Nullable List<Failed> failed,
      @Nullable List<Refused> refused)
      implements Result {
    @Override
    public String forPeople() {
      return "closed "
          + Text.count(count, "tab")
          + closed.stream().map(tab -> "\n" + tab.line()).collect(joining())
          + (failed == null
              ? ""
              : failed.stream()
                  .map(tab -> "\nnot closed: %s: %s".formatted(tab.id(), tab.error()))
                  .collect(joining()))
          + (refused == null
              ? ""
              : refused.stream()
                  .map(tab -> "\nrefused by policy: %s %s".formatted(tab.id(), tab.origin()))
                  .collect(joining()));
    }
  }

  @Override
  public Access access() {
    return Access.META;
  }

  @Override
  public void validate(Settings settings) {
    Optional.ofNullable(spec).ifPresent(TargetSpec::parse);
    if (filter.isGiven() && (spec != null || settings.flag(Setting.TARGET).isPresent())) {
      throw Failure.usage("close takes a tab or a filter, not both", "leave one of them out");
    }
    if (filter.isBlank() || (all && !filter.isGiven())) {
      throw Failure.usage(
          "that would close every tab", "give --url or --title some text to look for");
    }
  }

  @Override
  public Result run(Context context) {
    List<TabInfo> named = filter.isGiven() ? matching(context) : List.of(context.target(spec));
    List<TabInfo> tabs =
        named.stream().filter(tab -> context.policy().mayClose(tab.url())).toList();
    if (tabs.isEmpty()) {
      context.policy().requirePage(named.getFirst().url());
    }
    List<Refused> refused =
        named.stream()
            .filter(tab -> !tabs.contains(tab))
            .map(tab -> new Refused(tab.id(), Addresses.bareOrigin(tab.url())))
            .toList();
    List<TabInfo> closed = new ArrayList<>();
    List<Failed> failed = new ArrayList<>();
    for (TabInfo tab : tabs) {
      try {
        context.browser().close(tab.id(), context.deadline());
        closed.add(context.shown(tab));
      } catch (Failure failure) {
        if (closed.isEmpty() && tab.equals(tabs.getLast())) {
          throw failure;
        }
        failed.add(new Failed(tab.id(), failure.getMessage()));
      }
    }
    boolean wasCurrent =
        context
            .currentTab()
            .get()
            .filter(id -> closed.stream().anyMatch(tab -> tab.id().equals(id)))
            .isPresent();
    if (wasCurrent) {
      context.currentTab().clear();
    }
    return new Closed(
        closed,
        closed.size(),
        wasCurrent,
        failed.isEmpty() ? null : failed,
        refused.isEmpty() ? null : refused);
  }

  private List<TabInfo> matching(Context context) {
    Browser browser = context.browser();
    List<TabInfo> tabs =
        browser.tabs(context.deadline()).stream()
            .map(context::shown)
            .filter(filter::matches)
            .toList();
    if (tabs.isEmpty()) {
      throw new Failure(
          ErrorCode.TARGET_NOT_FOUND,
          "no tab matches the filter",
          "chrome-cdp list shows the tabs");
    }
    if (tabs.size() > 1 && !all) {
      throw new Failure(
              ErrorCode.AMBIGUOUS_TARGET,
              tabs.size() + " tabs match, so none was closed",
              "name one by its id, or add --all")
          .with("matches", tabs);
    }
    return tabs.size() == 1 ? List.of(context.target(tabs.getFirst().id())) : tabs;
  }
}
