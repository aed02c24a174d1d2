package dev.chromecdp.plugin.crawl;

import dev.chromecdp.addressing.Finder;
import dev.chromecdp.addressing.Obstacle;
import dev.chromecdp.addressing.Outcome;
import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.PageScript;
import dev.chromecdp.addressing.Selector;
import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.targeting.Navigation;
import dev.chromecdp.targeting.Stage;
import dev.chromecdp.verbs.Context;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes a tab from one page of a listing to the next. Each way gives why it could not, if so. */
final class Pager {
  private static final PageScript SCRIPT = PageScript.of(Pager.class, "listing.js");

  /** How long a page that is at rest gets to show more, by means that we cannot see. */
  private static final Duration LAST_CHANCE = Duration.ofSeconds(1);

  private final Context context;
  private final Page page;
  private final Readiness readiness;
  private final Set<String> seen = new HashSet<>();
  private String showing = "";

  enum Stop {
    MAX_PAGES,
    NO_NEXT,
    UNCHANGED,
    REPEATED,
    NOT_FOUND,
    EMPTY,
    END,
    FAILED
  }

  Pager(Context context, Readiness readiness) {
    this.context = context;
    this.readiness = readiness;
    page = context.page();
  }

  /** Takes the page as it is for the first. */
  Optional<Stop> stay() {
    return arrived(settled());
  }

  Optional<Stop> go(String url) {
    Integer status =
        new Navigation(page.tab(), Stage.DOM, page.deadline(), context.policy()::requirePage)
            .go(url)
            .status();
    if (status != null && status >= 400) {
      if (!seen.isEmpty() && (status == 404 || status == 410)) {
        return Optional.of(Stop.NOT_FOUND);
      }
      throw new Failure(
          ErrorCode.CDP_ERROR,
          "%s answered HTTP %d".formatted(context.shown(url), status),
          "check the address, and go on with --start");
    }
    return stay();
  }

  Optional<Stop> click(Selector next) {
    int nth = Objects.requireNonNullElse(next.nth(), 1);
    boolean leadsOn =
        page.steadily(
            () ->
                new Finder(page, next)
                    .matches(nth).first().stream()
                        .skip(nth - 1L)
                        .limit(1)
                        .anyMatch(found -> found.element().call(SCRIPT, "leadsOn").asBoolean()));
    if (!leadsOn) {
      return Optional.of(Stop.NO_NEXT);
    }
    List<String> words = new ArrayList<>(List.of("click", "--target", page.tab().id()));
    Stream.of(Setting.ROLE, Setting.MATCH, Setting.NTH, Setting.IN_ROW)
        .forEach(setting -> words.addAll(context.settings().words(setting)));
    words.addAll(List.of("--", next.text()));
    var _ = Steps.result(Steps.unrecorded(context, words));
    return changes(() -> false) ? arrived(settled()) : Optional.of(Stop.UNCHANGED);
  }

  Optional<Stop> scroll() {
    return changes(() -> page.documents().top().call(SCRIPT, "scrollOn").asBoolean())
        ? arrived(settled())
        : Optional.of(Stop.END);
  }

  /**
   * Whether the page comes to show something else, while {@code push} has an effect or soon after.
   */
  private boolean changes(BooleanSupplier push) {
    AtomicReference<@Nullable Deadline> chance = new AtomicReference<>();
    return page.until(
        "the next page",
        () -> {
          boolean pushed = push.getAsBoolean();
          if (!settled().equals(showing)) {
            return Outcome.ready(true);
          }
          Deadline last =
              pushed ? null : Objects.requireNonNullElse(chance.get(), Deadline.in(LAST_CHANCE));
          chance.set(last);
          return last != null && last.passed()
              ? Outcome.ready(false)
              : Outcome.blocked(Obstacle.Kind.UNMET, "");
        });
  }

  private String settled() {
    if (!readiness.await(page, () -> {})) {
      context.note("warning: the page was still busy, and is read as it is");
    }
    return page.steadily(
        () -> page.documents().askEach(each -> each.call(SCRIPT, "fingerprint")).toString());
  }

  private Optional<Stop> arrived(String fingerprint) {
    showing = fingerprint;
    return seen.add(fingerprint) ? Optional.empty() : Optional.of(Stop.REPEATED);
  }
}
