package dev.chromecdp.plugin.read;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.Selector;
import dev.chromecdp.addressing.snapshot.Diff;
import dev.chromecdp.addressing.snapshot.Excerpt;
import dev.chromecdp.addressing.snapshot.Item;
import dev.chromecdp.addressing.snapshot.Outline;
import dev.chromecdp.addressing.snapshot.Snapshot;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Redaction;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.policy.Access;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "snap",
    header = "Outline the page: its text, and its controls with refs to act on.",
    description =
        "Covers frames and shadow roots. While a modal dialog is open, only that is shown. --role"
            + " keeps one role.")
@Examples({
  "snap",
  "snap --interactive",
  "snap --role button --grep '[AP]M'",
  "snap --within '#cart'",
  "snap --diff"
})
public final class Snap implements Verb {
  private static final int USUAL_BUDGET = 20_000;
  private static final int LEAST_BUDGET = 300;

  @Mixin private final ItemFilter filter = new ItemFilter();

  @Option(
      names = "--within",
      paramLabel = "<selector>",
      description = "Only what is inside this element.")
  private @Nullable String within;

  @Option(
      names = "--diff",
      description =
          "Only the lines that came and went since this session's last snapshot of the tab.")
  private boolean diff;

  @Option(
      names = "--budget",
      paramLabel = "<characters>",
      description = "The most to print; 0 is no limit. Default: 20000, and no limit with --json.")
  private @Nullable Integer budget;

  /** Each session's last snapshot of a tab. */
  private record Last(Map<String, List<Item>> bySession) {}

  record Node(
      @Nullable String ref,
      String role,
      @Nullable String name,
      @Nullable String value,
      @Nullable List<String> states,
      @Nullable String url,
      @Nullable String note) {}

  @Override
  public Access access() {
    return Access.READ;
  }

  @Override
  public void validate(Settings settings) {
    filter.validate();
    Optional.ofNullable(within).ifPresent(text -> Selector.plain(text, settings, null));
    if (budget != null && budget != 0 && budget < LEAST_BUDGET) {
      throw Failure.usage(
          "--budget cannot be " + budget,
          "give %d or more, or 0 for no limit".formatted(LEAST_BUDGET));
    }
  }

  @Override
  public Result run(Context context) {
    Settings settings = context.settings();
    boolean json = settings.get(Setting.JSON);
    int most = requireNonNullElse(budget, json ? 0 : USUAL_BUDGET);
    Page page = context.page();
    Snapshot snapshot =
        within == null
            ? Snapshot.of(page, most)
            : page.read(
                Selector.plain(within, settings, null), element -> Snapshot.within(element, most));
    Function<List<Item>, List<Item>> narrowed =
        items -> filter.apply(items, settings.flag(Setting.ROLE).map(Selector::role));
    List<Item> items = narrowed.apply(snapshot.items());
    List<Item> last =
        page.tab()
            .session()
            .attachments()
            .get(Last.class, () -> new Last(new ConcurrentHashMap<>()))
            .bySession()
            .put(baseline(context), snapshot.items());
    if (diff) {
      Diff found =
          Diff.between(
              Diff.lines(Outline.of(narrowed.apply(requireNonNullElse(last, List.of())))),
              Diff.lines(Outline.of(items)));
      return Result.content(
          found.text(most),
          "added",
          found.added(),
          "removed",
          found.removed(),
          "unchanged",
          found.unchanged());
    }
    if (!json) {
      return Result.content(outline(snapshot, new Excerpt(Outline.of(items), most)));
    }
    Excerpt excerpt = most == 0 ? null : new Excerpt(Outline.of(items), most);
    return Result.content(
        excerpt == null ? "" : outline(snapshot, excerpt),
        "nodes",
        (excerpt == null ? items.stream().flatMap(Item::flattened) : excerpt.items())
            .map(Snap::node)
            .toList(),
        "alerts",
        snapshot.alerts().isEmpty() ? null : snapshot.alerts(),
        "focused",
        snapshot.focused(),
        "modal",
        snapshot.modal() ? true : null,
        "region_found",
        filter.regionFound(snapshot.items()),
        "truncated",
        (excerpt == null || excerpt.isWhole()) ? null : true);
  }

  /**
   * Whose last snapshot a diff is against. A front end's own look at the page is not its user's.
   */
  private String baseline(Context context) {
    return String.join(
        "\n",
        context.seat().session(),
        String.valueOf(context.environment().isRecorded()),
        requireNonNullElse(within, ""));
  }

  /** An alert that a filter or the budget has left out is still said. */
  private static String outline(Snapshot snapshot, Excerpt excerpt) {
    String text = excerpt.text();
    String nothing = snapshot.items().isEmpty() ? "(the page shows nothing)" : "(nothing matches)";
    return snapshot.alerts().stream()
            .filter(alert -> !text.contains(alert.substring(0, Math.min(12, alert.length()))))
            .limit(3)
            .map(alert -> "alert " + Text.mention(alert) + "\n")
            .collect(joining())
        + (text.isEmpty() ? nothing : text);
  }

  private static Node node(Item item) {
    return new Node(
        orNull(item.ref()),
        item.role(),
        orNull(item.name()),
        orNull(item.value()),
        item.states().isEmpty() ? null : item.states(),
        item.url().isEmpty() ? null : Text.cut(Redaction.url(item.url()), 2000),
        orNull(item.note()));
  }

  private static @Nullable String orNull(String text) {
    return text.isEmpty() ? null : text;
  }
}
