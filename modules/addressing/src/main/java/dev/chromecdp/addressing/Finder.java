package dev.chromecdp.addressing;

import static java.util.Objects.requireNonNullElse;

import dev.chromecdp.addressing.Query.Answer;
import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.settings.By;
import dev.chromecdp.core.settings.Wait;
import java.time.Duration;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Chooses among what a selector matches in all of a page's documents. */
public final class Finder {
  static final PageScript SCRIPT = PageScript.engine("locate.js");

  private static final int MOST_CANDIDATES = 10;

  /** A menu that is fading out, or a list that is being redrawn, makes a tie for a moment. */
  private static final Duration PASSING_TIE = Duration.ofMillis(400);

  private final Page page;
  private final Selector selector;
  private final Query query;
  private @Nullable Deadline tieCounts;
  private int attempts;

  /** The better first, as in locate.js. */
  public enum Rank {
    CONTROL,
    NAMED,
    TEXT,
    SHUT_OUT,
    HIDDEN
  }

  /** {@code href} is "" unless it is a link that leads somewhere. */
  public record Found(Element element, Rank rank, String href) {}

  /** The matches of the best rank that there is: the first few, and how many in all. */
  public record Matches(List<Found> first, int count) {}

  public Finder(Page page, Selector selector) {
    this.page = page;
    this.selector = selector;
    query = new Query(selector);
  }

  /** The first match, or the one that {@code --nth} asks for, if it is as needed. */
  public Outcome<Element> first(Wait need) {
    return pick(matches(nth()))
        .then(
            found ->
                need == Wait.READY
                    ? Outcome.ready(found.element())
                    : Outcome.of(found.element().call(SCRIPT, "obstacle", need))
                        .map(_ -> found.element()));
  }

  /** The element to act on. Fails if several fit and nothing says which is meant. */
  public Outcome<Element> only() {
    boolean strict = selector.semantic() && selector.nth() == null;
    Matches matches = matches(strict ? 100 : nth());
    return pick(matches)
        .then(
            found -> {
              if (found.rank() == Rank.SHUT_OUT) {
                return Outcome.blocked(
                    Obstacle.Kind.COVERED, "it is behind a modal dialog, or inert");
              }
              boolean sameLink =
                  !found.href().isEmpty()
                      && matches.count() == matches.first().size()
                      && matches.first().stream()
                          .allMatch(each -> each.href().equals(found.href()));
              if (!strict || matches.count() == 1 || sameLink) {
                tieCounts = null;
                return Outcome.ready(found.element());
              }
              if (found.rank() == Rank.HIDDEN) {
                return Outcome.blocked(
                    Obstacle.Kind.HIDDEN, "all %d matches are hidden".formatted(matches.count()));
              }
              tieCounts = requireNonNullElse(tieCounts, Deadline.in(PASSING_TIE));
              if (tieCounts.passed()) {
                throw ambiguous(matches);
              }
              return new Outcome.Blocked<>(
                  new Obstacle(Obstacle.Kind.UNMET, "several match", _ -> ambiguous(matches)));
            });
  }

  /**
   * Makes an attempt on the {@link #only} element. The first attempt on a ref follows its look-up
   * without waiting: if the ref does not stand, each call on the element fails as {@link Detached},
   * and the next attempt says why.
   */
  <T> Outcome<T> onOnly(Function<Element, Outcome<T>> attempt) {
    int ref = selector.by() == By.REF ? Math.clamp(selector.refNumber(), 0, Integer.MAX_VALUE) : 0;
    if (attempts++ > 0 || ref == 0 || nth() > 1 || page.tab().frames().several()) {
      return only().then(attempt);
    }
    Document top = page.documents().top();
    Supplier<JsonNode> reply = top.ask(SCRIPT, "byRef", selector.refNumber());
    Outcome<T> outcome = attempt.apply(new Element(top, -ref));
    JsonNode found = reply.get();
    if (!found.has("issued")) {
      throw new Detached();
    }
    page.used(Json.as(Candidate.class, found.path("issued")));
    return outcome;
  }

  /** What matches now, without waiting. */
  public Matches matches(int most) {
    if (selector.by() == By.REF) {
      return new Matches(List.of(byRef()), 1);
    }
    NavigableMap<Rank, Matches> byRank = new TreeMap<>();
    for (Answer answer : query.run(page, most)) {
      List<Found> found =
          answer
              .json()
              .path("matches")
              .valueStream()
              .map(match -> found(answer.document(), match))
              .toList();
      if (!found.isEmpty()) {
        Rank rank =
            !selector.semantic() || Documents.isShown(answer.document())
                ? found.getFirst().rank()
                : Rank.HIDDEN;
        byRank.merge(
            rank,
            new Matches(
                found.stream().map(each -> new Found(each.element(), rank, each.href())).toList(),
                answer.json().path("count").asInt()),
            (a, b) ->
                new Matches(
                    Stream.concat(a.first().stream(), b.first().stream()).toList(),
                    a.count() + b.count()));
      }
    }
    return byRank.isEmpty() ? new Matches(List.of(), 0) : byRank.firstEntry().getValue();
  }

  private int nth() {
    return requireNonNullElse(selector.nth(), 1);
  }

  private Outcome<Found> pick(Matches matches) {
    if (matches.first().size() >= nth()) {
      return Outcome.ready(matches.first().get(nth() - 1));
    }
    return matches.count() > 0
        ? Outcome.blocked(
            Obstacle.Kind.MISSING,
            "--nth is %d, and only %d match".formatted(nth(), matches.count()))
        : new Outcome.Blocked<>(
            new Obstacle(
                Obstacle.Kind.MISSING, "", failure -> Misses.explain(failure, page, selector)));
  }

  private Found byRef() {
    Function<Document, Answer> ask =
        document -> new Answer(document, document.call(SCRIPT, "byRef", selector.refNumber()));
    Answer answer =
        Optional.of(ask.apply(page.documents().top()))
            .filter(top -> !top.json().isNull())
            .or(
                () ->
                    page.documents().askEach(ask).stream()
                        .filter(each -> !each.json().isNull())
                        .findFirst())
            .orElseThrow(() -> Misses.unknownRef(page, selector));
    if (answer.json().has("was")) {
      throw Misses.staleRef(page, selector, answer.json());
    }
    page.used(Json.as(Candidate.class, answer.json().path("issued")));
    return found(answer.document(), answer.json());
  }

  private static Found found(Document document, JsonNode match) {
    return new Found(
        document.element(match.path("handle")),
        Rank.values()[match.path("rank").asInt()],
        match.path("href").asString(""));
  }

  private Failure ambiguous(Matches matches) {
    return new Failure(
            ErrorCode.AMBIGUOUS_TARGET,
            "%d elements match %s".formatted(matches.count(), selector),
            "give the ref of the one that you mean, or add --role, --in-row or --nth")
        .with("count", matches.count())
        .with(
            "candidates",
            matches.first().stream()
                .limit(MOST_CANDIDATES)
                .map(found -> found.element().describe())
                .toList());
  }
}
