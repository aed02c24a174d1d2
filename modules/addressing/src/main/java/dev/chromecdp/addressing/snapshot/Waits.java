package dev.chromecdp.addressing.snapshot;

import static java.util.Objects.requireNonNullElse;

import dev.chromecdp.addressing.Documents;
import dev.chromecdp.addressing.Finder;
import dev.chromecdp.addressing.Obstacle;
import dev.chromecdp.addressing.Outcome;
import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.PageScript;
import dev.chromecdp.addressing.Selector;
import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Durations;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Redaction;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.Wait;
import dev.chromecdp.targeting.Traffic;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Waits for what a page shows. */
public final class Waits {
  private static final PageScript PRESENCE = PageScript.engine("presence.js");
  private static final Duration STABLE = Duration.ofMillis(800);
  private static final Duration IDLE = Duration.ofMillis(500);
  private static final Duration IDLE_WITH_OPEN = Duration.ofSeconds(2);

  private Waits() {}

  /** Until the words are on the page, in any case and in any frame that is shown. */
  public static void forText(Page page, String text) {
    Documents documents = page.documents();
    page.until(
        "the text " + Text.mention(text),
        () ->
            Outcome.when(
                documents.seeingAll(
                    false,
                    () ->
                        documents
                            .askEach(
                                document ->
                                    document.call(PRESENCE, "hasText", text).asBoolean()
                                        && Documents.isShown(document))
                            .contains(true))));
  }

  /**
   * Until the tab's address has this in it. It needs no renderer, so a busy page does not matter.
   */
  public static void forAddress(Page page, String part) {
    page.until(
        "the address to have " + Text.mention(Redaction.url(part)),
        () -> {
          String address = page.tab().info(page.deadline()).url();
          if (address.contains(part)) {
            return Outcome.ready(true);
          }
          page.tab().requireResponsive();
          return unmet("the tab is at " + page.boundary().shown().apply(address));
        });
  }

  /** Until the tab has navigated since the latest action on it began, and the page is parsed. */
  public static void forNavigation(Page page) {
    page.until(
        "a navigation",
        () ->
            !page.tab().movedSinceAction()
                ? unmet("there has been none since the last action")
                : readiness(page).equals("loading")
                    ? unmet("the page is still loading")
                    : Outcome.ready(true));
  }

  /** Until the element is visible, and so is each frame around it. */
  public static void forVisible(Page page, Selector selector) {
    Finder finder = new Finder(page, selector);
    page.until(
        selector + " to be visible",
        () ->
            finder
                .first(Wait.VISIBLE)
                .then(
                    element ->
                        Documents.isShown(element.document())
                            ? Outcome.ready(true)
                            : Outcome.blocked(
                                Obstacle.Kind.HIDDEN,
                                "its frame is hidden, or behind a modal dialog")));
  }

  /** Until nothing matches. A hidden element still matches CSS, but has no name or text. */
  public static void forAbsence(Page page, Selector selector) {
    Finder finder = new Finder(page, selector);
    page.until(
        selector + " to be gone",
        () ->
            // What the parser has not reached is not gone.
            readiness(page).equals("loading")
                ? unmet("the page is still loading")
                : absence(finder, selector));
  }

  /**
   * Until no request has begun or ended for a while, counted from now at the earliest, since an
   * action's request may be yet to begin. Gives the number that stay open, as streams do.
   */
  public static int forIdleness(Page page) {
    Traffic traffic = page.tab().traffic();
    long began = System.nanoTime();
    return page.until(
        "the network to go quiet",
        () -> {
          // Requests that began before we attached show only in that the page has not loaded.
          boolean loaded = readiness(page).equals("complete");
          int open = traffic.open();
          Duration needed = loaded && open == 0 ? IDLE : IDLE_WITH_OPEN;
          if (Math.min(traffic.silence().toNanos(), System.nanoTime() - began)
              >= needed.toNanos()) {
            return Outcome.ready(open);
          }
          String latest =
              traffic.latest().isEmpty()
                  ? ""
                  : "; the latest was for "
                      + Text.cut(page.boundary().shown().apply(traffic.latest()), 200);
          return unmet(
              "%s open, and %s of silence needed%s"
                  .formatted(Text.count(open, "request"), Durations.format(needed), latest));
        });
  }

  /** Until the roles and names on the page have stopped changing. Values and states may go on. */
  public static void forStructure(Page page) {
    var _ =
        untilSame(
            page,
            STABLE,
            () ->
                Snapshot.of(page, 0).items().stream()
                    .flatMap(Item::flattened)
                    .map(item -> item.role() + " " + item.name())
                    .toList(),
            () -> true);
  }

  /**
   * Until the outline has stayed the same for {@code quiet}, while {@code also} holds. Gives its
   * lines.
   */
  public static List<String> forStability(Page page, Duration quiet, BooleanSupplier also) {
    return untilSame(page, quiet, () -> lines(page), also);
  }

  /** The page's whole outline now, as {@link Diff} compares it. */
  public static List<String> lines(Page page) {
    return Diff.lines(Outline.of(Snapshot.of(page, 0).items()));
  }

  private static List<String> untilSame(
      Page page, Duration quiet, Supplier<List<String>> reading, BooleanSupplier also) {
    record Seen(List<String> lines, List<String> before, Deadline steady) {}
    AtomicReference<@Nullable Seen> last = new AtomicReference<>();
    return page.until(
        "the page to stop changing",
        () -> {
          Seen seen = last.get();
          boolean longEnough = seen != null && seen.steady().passed();
          List<String> lines = reading.get();
          if (seen == null || !lines.equals(seen.lines()) || !also.getAsBoolean()) {
            seen = new Seen(lines, seen == null ? lines : seen.lines(), Deadline.in(quiet));
            last.set(seen);
          } else if (longEnough) {
            return Outcome.ready(lines);
          }
          return unmet(lastChange(Diff.between(seen.before(), lines), quiet));
        });
  }

  private static String lastChange(Diff diff, Duration quiet) {
    return Stream.concat(diff.added().stream(), diff.removed().stream())
        .findFirst()
        .map(line -> "the last change was at " + Text.mention(line.strip()))
        .orElse("it must stay the same for " + Durations.format(quiet));
  }

  private static Outcome<Boolean> absence(Finder finder, Selector selector) {
    Finder.Matches matches;
    try {
      matches = finder.matches(1);
    } catch (Failure failure) {
      if (failure.code() != ErrorCode.STALE_REF) {
        throw failure;
      }
      return Outcome.ready(true);
    }
    if (matches.count() < requireNonNullElse(selector.nth(), 1)
        || (selector.semantic() && matches.first().getFirst().rank() == Finder.Rank.HIDDEN)) {
      return Outcome.ready(true);
    }
    boolean shown = matches.first().getFirst().element().call(PRESENCE, "isSeen").asBoolean();
    return unmet(
        matches.count() > 1
            ? matches.count() + " elements still match"
            : shown ? "it is still there" : "it is hidden, but still in the document");
  }

  private static String readiness(Page page) {
    return page.documents().top().call(PRESENCE, "readiness").asString();
  }

  private static <T> Outcome<T> unmet(String detail) {
    return Outcome.blocked(Obstacle.Kind.UNMET, detail);
  }
}
