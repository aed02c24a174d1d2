package dev.chromecdp.plugin.read;

import static java.util.Objects.requireNonNullElse;

import dev.chromecdp.addressing.Candidate;
import dev.chromecdp.addressing.Document;
import dev.chromecdp.addressing.Element;
import dev.chromecdp.addressing.Obstacle;
import dev.chromecdp.addressing.Outcome;
import dev.chromecdp.addressing.Page;
import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Text;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Finds the one element that a step means, by the ranking of {@code find}, or refuses to choose.
 */
final class Resolver {
  /** How far the best must be ahead of the next, if neither has just the name that was given. */
  private static final double MARGIN = 0.15;

  private static final Duration PASSING_TIE = Duration.ofMillis(400);
  private static final Duration PASSING_WEAKNESS = Duration.ofSeconds(2);
  private static final int MOST_CANDIDATES = 5;

  private final Page page;
  private final Clause clause;
  private final Ranking ranking;
  private @Nullable Deadline tieCounts;
  private @Nullable Deadline weakCounts;

  private record Scored(Element element, Ranking.Traits traits, double score) {}

  Resolver(Page page, Clause clause) {
    this.page = page;
    this.clause = clause;
    ranking = new Ranking(clause.target());
  }

  /** For a step whose element nothing is about to bring: a weak match is then soon refused. */
  void expectNoChange() {
    if (clause.sought().compareTo(Clause.Sought.PRESENCE) < 0) {
      weakCounts = Deadline.in(PASSING_WEAKNESS);
    }
  }

  /** Waits for the element. Gives nothing for a step that has none, or that waits for it to go. */
  Optional<Candidate> await() {
    return page.until(Text.mention(clause.target()), () -> attempt(true));
  }

  /** What the step would act on if it were run now. A tie fails at once. */
  Outcome<Optional<Candidate>> attempt(boolean patient) {
    if (clause.sought() == Clause.Sought.NOTHING) {
      return Outcome.ready(Optional.empty());
    }
    List<Scored> best = best(ranked(ranking.needed()));
    if (clause.sought() == Clause.Sought.ABSENCE) {
      return best.isEmpty() || !patient
          ? Outcome.ready(Optional.empty())
          : Outcome.blocked(Obstacle.Kind.UNMET, "it is still there");
    } else if (best.isEmpty()) {
      List<Scored> ranked =
          ranked(List.of()).stream()
              .sorted(Comparator.comparing(each -> !clause.sought().takes(each.traits())))
              .toList();
      if (!ranked.isEmpty() && weakCounts != null && weakCounts.passed()) {
        throw new Failure(
                ErrorCode.TARGET_TIMEOUT,
                "nothing matches %s well enough to act on".formatted(Text.mention(clause.target())),
                "use the words of a candidate, or its ref; if it is yet to come, give a --timeout")
            .with("candidates", candidates(ranked));
      }
      return new Outcome.Blocked<>(
          new Obstacle(
              Obstacle.Kind.MISSING,
              ranked.isEmpty() ? "" : "nothing matches well enough to act on",
              failure -> failure.with("candidates", candidates(ranked))));
    } else if (best.size() == 1
        || clause.sought() == Clause.Sought.PRESENCE
        || leadToOnePlace(best)) {
      return Outcome.ready(Optional.of(best.getFirst().element().describe()));
    }
    tieCounts = requireNonNullElse(tieCounts, Deadline.in(PASSING_TIE));
    if (!patient || tieCounts.passed()) {
      throw tie(best);
    }
    return new Outcome.Blocked<>(
        new Obstacle(Obstacle.Kind.UNMET, "several match", _ -> tie(best)));
  }

  private List<Scored> ranked(List<String> needed) {
    Prospects prospects = new Prospects(null, ranking.roles(), false, needed);
    return page
        .documents()
        .seeingAll(true, () -> prospects.on(page, null))
        .orElse(List.of())
        .stream()
        .map(each -> new Scored(each.element(), each.traits(), ranking.score(each.traits())))
        .filter(each -> each.score() > 0)
        .sorted(Comparator.comparingDouble(Scored::score).reversed())
        .toList();
  }

  /** Those that cannot be told apart from the best. */
  private List<Scored> best(List<Scored> ranked) {
    List<Scored> sure =
        ranked.stream()
            .filter(each -> clause.sought().takes(each.traits()) && ranking.isSure(each.traits()))
            .toList();
    List<Scored> exact = sure.stream().filter(each -> ranking.isExact(each.traits())).toList();
    List<Scored> rivals = exact.isEmpty() ? sure : exact;
    return rivals.stream()
        .filter(each -> rivals.getFirst().score() - each.score() < MARGIN)
        .toList();
  }

  private static boolean leadToOnePlace(List<Scored> tied) {
    Document document = tied.getFirst().element().document();
    return tied.size() <= MOST_CANDIDATES
        && tied.stream()
            .allMatch(each -> each.element().document().realm().equals(document.realm()))
        && document
            .call(Prospects.SCRIPT, "leadToOnePlace", tied.stream().map(Scored::element).toArray())
            .asBoolean();
  }

  private Failure tie(List<Scored> tied) {
    return new Failure(
            ErrorCode.AMBIGUOUS_TARGET,
            "%d elements match %s".formatted(tied.size(), Text.mention(clause.target())),
            "add words from its name or its row, or act on a ref")
        .with("count", tied.size())
        .with("candidates", candidates(tied));
  }

  private static List<Candidate> candidates(List<Scored> ranked) {
    return ranked.stream().limit(MOST_CANDIDATES).map(each -> each.element().describe()).toList();
  }
}
