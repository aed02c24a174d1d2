package dev.chromecdp.plugin.console;

import dev.chromecdp.capture.Ring;
import dev.chromecdp.capture.console.ConsoleLog;
import dev.chromecdp.capture.console.Level;
import dev.chromecdp.capture.console.Message;
import dev.chromecdp.core.Audience;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Regex;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.policy.Access;
import dev.chromecdp.targeting.Tab;
import dev.chromecdp.targeting.rights.GrantLevel;
import dev.chromecdp.targeting.rights.Need;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.OnlyFor;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Unmet;
import dev.chromecdp.verbs.Verb;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "console", header = "Read what the page logged, and its uncaught exceptions.")
@Examples({
  "console --only-errors",
  "console --grep '\\[Checkout\\]' --limit 20",
  "console --clear",
  "console --level warn --level error --since 30s --fail-on-match"
})
public final class Console implements Verb {
  @Option(names = "--grep", paramLabel = "<re>", description = "Only text that matches this regex.")
  private @Nullable Regex grep;

  @Option(
      names = "--level",
      paramLabel = "<level>",
      split = ",",
      description = "Only debug, log, info, warn or error. May be repeated.")
  private List<Level> levels = new ArrayList<>();

  @Option(names = "--only-errors", description = "As --level error, which covers exceptions.")
  private boolean onlyErrors;

  @Option(
      names = "--limit",
      paramLabel = "<n>",
      description = "The latest n that match; 0 is all. Default: 100.")
  private int limit = 100;

  @Option(names = "--since", paramLabel = "<dur>", description = "Only those newer than this.")
  private @Nullable Duration since;

  @Option(names = "--clear", description = "Empty the tab's buffer after reading it.")
  private boolean clear;

  @OnlyFor(Audience.PERSON)
  @Option(
      names = "--follow",
      description = "Stream new messages, one envelope a line, until --timeout or Ctrl-C.")
  private boolean follow;

  @Option(names = "--fail-on-match", description = "Exit 1 if any message matches.")
  private boolean failOnMatch;

  @Override
  public Access access() {
    return Access.READ;
  }

  @Override
  public Need need(Need usual) {
    return usual.at(GrantLevel.OBSERVE);
  }

  @Override
  public boolean streams() {
    return follow;
  }

  @Override
  public void validate(Settings settings) {
    if (limit < 0) {
      throw Failure.usage("--limit cannot be negative", "give a count, or 0 for all");
    }
    if (since != null && since.isNegative()) {
      throw Failure.usage("--since cannot be negative", "give an age, such as 30s");
    }
    if (follow && failOnMatch) {
      throw Failure.usage(
          "--follow cannot be combined with --fail-on-match",
          "act first, then run console --fail-on-match");
    }
  }

  @Override
  public Result run(Context context) {
    Instant began = Instant.now();
    Tab tab = context.tab();
    ConsoleLog log = ConsoleLog.of(tab, context.settings());
    String note = tab.attachedAt().isBefore(began) ? null : catchUp(log, context);
    Ring<Message> ring = log.ring();
    Ring.Contents<Message> held = clear ? ring.clear() : ring.read();
    Predicate<Message> wanted = wanted(context, began);
    if (follow) {
      return context.follow(ring, each -> Optional.of(each).filter(wanted).map(Console::streamed));
    }
    Listing listing = Listing.of(held, wanted, limit, clear, note);
    if (failOnMatch && listing.count() > 0) {
      throw new Unmet(
          Text.count(listing.count(), "console message") + " matched",
          "mend what the page reports, or narrow the filters",
          listing);
    }
    return listing;
  }

  private Predicate<Message> wanted(Context context, Instant now) {
    Instant earliest = since == null || since.isZero() ? Instant.MIN : now.minus(since);
    BiPredicate<Instant, String> history = context.seat().history(context.tab().id());
    return message ->
        ((levels.isEmpty() && !onlyErrors)
                || levels.contains(message.level())
                || (onlyErrors && message.level() == Level.ERROR))
            && message.ts().isAfter(earliest)
            && message.origins().stream().allMatch(context.policy()::admits)
            && message.origins().stream().allMatch(origin -> history.test(message.ts(), origin))
            && (grep == null || grep.foundIn(message.text()));
  }

  /** For a tab that this command is the first to name. Gives the note that says so. */
  private static String catchUp(ConsoleLog log, Context context) {
    String cause =
        context.host().lasting()
            ? "the tab was not watched before this command"
            : "without the daemon nothing watched the tab before this command";
    return log.awaitReplay(context.deadline())
        ? "partial history: %s, so this is only what Chrome still held".formatted(cause)
        : "partial history: %s, and it is too busy to repeat what it said".formatted(cause);
  }

  private static Result streamed(Message message) {
    return Result.content(message.forPeople(), "messages", List.of(message), "count", 1);
  }
}
