package dev.chromecdp.plugin.tabs;

import static java.util.stream.Collectors.joining;

import dev.chromecdp.policy.Access;
import dev.chromecdp.targeting.Browser;
import dev.chromecdp.targeting.TabInfo;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.util.List;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "list", aliases = "ls", header = "List the open tabs.")
@Examples({"list", "list --url outlook"})
public final class ListTabs implements Verb {
  @Mixin private final TabFilter filter = new TabFilter();

  record Row(int idx, String id, String title, String url) {}

  record Listing(List<Row> tabs, String currentSession) implements Result {
    @Override
    public String forPeople() {
      return tabs.isEmpty()
          ? "no tabs"
          : tabs.stream()
              .map(
                  tab ->
                      "@%d  %s"
                          .formatted(
                              tab.idx(), new TabInfo(tab.id(), tab.title(), tab.url()).line()))
              .collect(joining("\n"));
    }

    @Override
    public boolean bare() {
      return true;
    }
  }

  @Override
  public Access access() {
    return Access.META;
  }

  @Override
  public boolean readOnly() {
    return true;
  }

  @Override
  public Result run(Context context) {
    Browser browser = context.browser();
    List<TabInfo> tabs = browser.tabs(context.deadline()).stream().map(context::shown).toList();
    return new Listing(
        IntStream.range(0, tabs.size())
            .filter(i -> filter.matches(tabs.get(i)))
            .mapToObj(i -> new Row(i + 1, tabs.get(i).id(), tabs.get(i).title(), tabs.get(i).url()))
            .toList(),
        context.currentTab().session());
  }
}
