package dev.chromecdp.plugin.read;

import dev.chromecdp.addressing.Finder;
import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.Selector;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.policy.Access;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "count",
    header = "Count the elements that match now.",
    description =
        "Never waits, and 0 is an answer. CSS counts hidden elements too; a name, a label or a text"
            + " counts only what is shown.")
@Examples({"count 'tbody tr'", "count --by name --role button Delete"})
public final class Count implements Verb {
  @Parameters(paramLabel = "<selector>", description = "CSS, or as --by says.")
  private String selector = "";

  @Override
  public Access access() {
    return Access.READ;
  }

  @Override
  public void validate(Settings settings) {
    Selector.of(selector, settings);
  }

  @Override
  public Result run(Context context) {
    Page page = context.page();
    int count = page.steadily(() -> count(page, Selector.of(selector, context.settings())));
    return Result.content(String.valueOf(count), "count", count);
  }

  private static int count(Page page, Selector selector) {
    try {
      Finder.Matches matches = new Finder(page, selector).matches(1);
      return matches.first().stream()
              .allMatch(found -> found.rank().compareTo(Finder.Rank.SHUT_OUT) < 0)
          ? matches.count()
          : 0;
    } catch (Failure failure) {
      if (failure.code() == ErrorCode.STALE_REF) {
        return 0;
      }
      throw failure;
    }
  }
}
