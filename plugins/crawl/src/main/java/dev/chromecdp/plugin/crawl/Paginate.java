package dev.chromecdp.plugin.crawl;

import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.Selector;
import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.policy.Access;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Step;
import dev.chromecdp.verbs.Unmet;
import dev.chromecdp.verbs.Verb;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "paginate",
    header = "Run a reading verb on each page of a listing.",
    description = "It stops by itself at the last page. --timeout is for each page.")
@Examples({
  "paginate --next 'a[rel=next]' -- grid",
  "paginate --by name --next Next --max-pages 5 -- text main",
  "paginate --url-template 'https://example.com/orders?page={page}' -- grid",
  "paginate --scroll -- extract --multiple --schema '{\"name\":\"string\"}'"
})
public final class Paginate implements Verb {
  private static final Pattern SLOT = Pattern.compile("\\{(N|n|page|offset)}");
  private static final int MOST_PAGES = 10_000;

  @Option(
      names = "--next",
      paramLabel = "<selector>",
      description = "Click this for the next page.")
  private @Nullable String next;

  @Option(
      names = "--url-template",
      paramLabel = "<url>",
      description = "Go to this address, with {page} or {offset} filled in.")
  private @Nullable String template;

  @Option(names = "--scroll", description = "Scroll down, and read whenever more has come.")
  private boolean scroll;

  @Option(
      names = "--start",
      paramLabel = "<n>",
      description = "The number of the first page. Default: 1.")
  private int start = 1;

  @Option(
      names = "--page-size",
      paramLabel = "<n>",
      description = "By how much {offset} grows with each page.")
  private int pageSize;

  @Option(
      names = "--max-pages",
      paramLabel = "<n>",
      description = "Read at most so many. Default: 50.")
  private int maxPages = 50;

  @Parameters(
      arity = "1..*",
      paramLabel = "<command>",
      description = "After --, the reading verb and its arguments.")
  private List<String> command = List.of();

  private record Read(int page, String url, Result result) {}

  private record Listing(List<Read> pages, int count, Pager.Stop stopped) implements Result {
    @Override
    public String forPeople() {
      return pages.stream()
          .map(
              read ->
                  "--- page %d: %s\n%s"
                      .formatted(read.page(), read.url(), read.result().forPeople()))
          .collect(Collectors.joining("\n"));
    }

    @Override
    public boolean bare() {
      return true;
    }
  }

  @Override
  public Access access() {
    return template == null ? Access.ACT : Access.NAVIGATE;
  }

  @Override
  public void validate(Settings settings) {
    if (Stream.of(next != null, template != null, scroll).filter(given -> given).count() != 1) {
      throw Failure.usage(
          "paginate takes one of --next, --url-template and --scroll", "give exactly one");
    }
    if (maxPages < 1 || maxPages > MOST_PAGES || start < 0) {
      throw Failure.usage(
          "--max-pages is 1 to %d, and --start 0 or more".formatted(MOST_PAGES),
          "give a number in that range");
    }
    Optional.ofNullable(next).ifPresent(text -> Selector.of(text, settings));
    if (template != null) {
      if (!SLOT.matcher(template).find()) {
        throw Failure.usage(
            "--url-template has no {page} or {offset}",
            "write it like 'example.com/list?page={page}'");
      }
      if (template.contains("{offset}") && pageSize < 1) {
        throw Failure.usage("{offset} needs --page-size", "say how many entries a page has");
      }
      var _ = address(template, start, settings);
    }
  }

  @Override
  public Result run(Context context) {
    Step trial = Steps.unrecorded(context, command);
    trial
        .mistake()
        .ifPresent(
            mistake -> {
              throw mistake;
            });
    if (trial.access() != Access.READ) {
      throw Failure.usage(
          "paginate runs a verb that only reads, and %s does more".formatted(trial.verb()),
          "use one such as text, grid, extract or snap");
    }
    Page page = context.page();
    List<Read> pages = new ArrayList<>();
    Overlap overlap = new Overlap();
    try (Readiness readiness = new Readiness(page.tab(), page.deadline())) {
      Pager pager = new Pager(context, readiness);
      while (pages.size() < maxPages) {
        int number = start + pages.size();
        context.progress("page " + number);
        Optional<Pager.Stop> stop =
            page.by(
                Deadline.in(context.settings().timeout()),
                () -> turn(pager, number, context.settings()));
        if (stop.isPresent()) {
          return ended(context, pages, stop.get());
        }
        Result result = Steps.result(Steps.unrecorded(context, reading(context)));
        if (template != null && !pages.isEmpty() && Json.tree(result).path("count").asInt(1) == 0) {
          return ended(context, pages, Pager.Stop.EMPTY);
        }
        String url = page.tab().info(Deadline.in(context.settings().timeout())).url();
        pages.add(
            new Read(
                number,
                context.shown(url),
                template == null ? overlap.trim(result, scroll) : result));
      }
      return ended(context, pages, Pager.Stop.MAX_PAGES);
    } catch (Failure failure) {
      if (pages.isEmpty() || failure.code() == ErrorCode.CANCELLED) {
        throw failure;
      }
      throw new Unmet(
              "page %d failed: %s".formatted(start + pages.size(), failure.getMessage()),
              "the pages before it are in the result; " + failure.hint(),
              new Listing(pages, pages.size(), Pager.Stop.FAILED))
          .with("cause", failure.code());
    }
  }

  private Optional<Pager.Stop> turn(Pager pager, int number, Settings settings) {
    if (template != null) {
      return pager.go(address(template, number, settings));
    }
    return number == start
        ? pager.stay()
        : next == null ? pager.scroll() : pager.click(Selector.of(next, settings));
  }

  /** It keeps to our tab, and {@code --by} is for {@code --next} alone. */
  private List<String> reading(Context context) {
    List<String> words = new ArrayList<>(List.of("--target", context.tab().id()));
    if (next != null
        && context.settings().flag(Setting.BY).isPresent()
        && command.stream().noneMatch(word -> word.matches("--by(=.*)?"))) {
      words.addAll(List.of("--by", "css"));
    }
    words.addAll(command);
    return words;
  }

  private String address(String pattern, int number, Settings settings) {
    long offset = (long) (number - Math.min(start, 1)) * pageSize;
    return Urls.typed(
        SLOT.matcher(pattern)
            .replaceAll(slot -> String.valueOf(slot.group(1).equals("offset") ? offset : number)),
        settings.environment());
  }

  private Result ended(Context context, List<Read> pages, Pager.Stop stop) {
    if (stop == Pager.Stop.MAX_PAGES) {
      context.note("stopped at --max-pages %d; there may be more".formatted(maxPages));
    } else if (stop == Pager.Stop.NO_NEXT && pages.size() == 1) {
      context.note("only one page was read: --next matches nothing that can be clicked");
    }
    return new Listing(pages, pages.size(), stop);
  }
}
