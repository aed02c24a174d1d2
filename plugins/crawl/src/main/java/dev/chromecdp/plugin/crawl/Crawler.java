package dev.chromecdp.plugin.crawl;

import crawlercommons.robots.BaseRobotRules;
import dev.chromecdp.core.Durations;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Text;
import dev.chromecdp.plugin.crawl.Frontier.Target;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.pool.Pool;
import dev.chromecdp.verbs.pool.Work;
import dev.chromecdp.verbs.pool.Worker;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * One crawl, as work for the pool. What a worker gives back is the rest of its job, to run here.
 */
final class Crawler implements Work<Target, Runnable> {
  /** The job that comes before all pages. */
  private static final Target SURVEY = new Target("", -1);

  private static final int MOST_TRIES = 4;

  private final Context context;
  private final Scope scope;
  private final Pace pace;
  private final Content content;
  private final Frontier frontier;
  private final Report report;
  private final Pool<Target> pool;
  private boolean bySitemap;

  Crawler(
      Context context,
      Scope scope,
      Pace pace,
      Content content,
      Frontier frontier,
      Report report,
      Pool<Target> pool) {
    this.context = context;
    this.scope = scope;
    this.pace = pace;
    this.content = content;
    this.frontier = frontier;
    this.report = report;
    this.pool = pool;
  }

  void crawl(boolean sitemap) {
    bySitemap = sitemap;
    pool.addPreliminary(SURVEY);
    try {
      pool.run(this);
    } catch (Failure failure) {
      if (failure.code() != ErrorCode.CANCELLED) {
        throw failure;
      }
      throw new Failure(ErrorCode.CANCELLED, "the crawl was cancelled", "add --resume to go on");
    }
  }

  @Override
  public Runnable run(Target target, Worker worker) {
    return target.equals(SURVEY) ? survey(worker) : visit(target, worker);
  }

  @Override
  public void done(Target target, Runnable rest) {
    rest.run();
    frontier.release(pool::add);
  }

  @Override
  public void failed(Target target, Failure failure) {
    if (target.equals(SURVEY) || failure.evidence().containsKey("retry_after")) {
      throw failure;
    }
    report.failed(target, failure);
    frontier.failed(target);
    frontier.release(pool::add);
  }

  private Runnable survey(Worker worker) {
    Survey survey =
        new Survey(
            context,
            scope,
            (url, most) ->
                politely(
                    worker,
                    (gate, own) ->
                        gate.fetch(
                            url, judge(url, scope::objectionAnywhere), most, own.deadline())));
    BaseRobotRules robots = survey.robots();
    if (scope.obeysRobots()) {
      scope.obey(robots);
      Duration asked =
          Duration.ofMillis(Math.clamp(robots.getCrawlDelay(), 0, Duration.ofDays(1).toMillis()));
      if (pace.atLeast(asked)) {
        context.note("robots.txt asks for %s between pages".formatted(Durations.format(asked)));
      }
    }
    if (!bySitemap) {
      Target first = new Target(scope.start(), 0);
      return () -> frontier.offer(first.key(), first);
    }
    Survey.Listed listed = survey.sitemaps(robots, frontier.mostPages());
    return () -> {
      report.listed(listed);
      listed.pages().forEach(url -> follow(new Target(url, 0)));
    };
  }

  private Runnable visit(Target target, Worker worker) {
    Consumer<String> judge =
        judge(target.url(), url -> scope.objection(url, !bySitemap && target.depth() == 0));
    judge.accept(target.url()); // Before it takes a turn.
    return politely(
        worker,
        (gate, own) ->
            gate.show(
                own,
                target.url(),
                judge,
                rested -> {
                  Content.Taken taken = content.take(own);
                  judge.accept(taken.url()); // A script changes the address without a request.
                  return () -> take(target, taken, rested);
                }));
  }

  private void take(Target target, Content.Taken taken, boolean rested) {
    Target reached = new Target(Urls.page(taken.url()).orElse(target.url()), target.depth());
    if (!frontier.isFirstAt(reached)) {
      if (!reached.key().equals(target.key())) {
        report.passedOver(target.url(), "it leads to " + context.shown(reached.url()));
      }
      frontier.done(target, null);
      return;
    }
    Set<String> links = new LinkedHashSet<>();
    for (Content.Link link : taken.links()) {
      Urls.page(link.url())
          .filter(scope::isOnOrigin)
          .ifPresent(
              url -> {
                scope.learn(url, link);
                links.add(url);
              });
    }
    report.page(reached, taken, links.size(), rested);
    if (frontier.reaches(target.depth() + 1)) {
      links.forEach(url -> follow(new Target(url, target.depth() + 1)));
    }
    frontier.done(target, reached);
  }

  private void follow(Target target) {
    String key = target.key();
    if (frontier.isNews(key, target.depth()) && scope.isWanted(target.url())) {
      scope
          .drawback(target.url())
          .ifPresentOrElse(
              reason -> report.passedOver(target.url(), reason), () -> frontier.offer(key, target));
    }
  }

  /** Throws for an address on the way from {@code asked} to which there is an objection. */
  private Consumer<String> judge(String asked, Function<String, Optional<String>> objection) {
    return url ->
        objection
            .apply(url)
            .ifPresent(
                reason -> {
                  throw url.equals(asked)
                      ? Unread.skipped(
                          reason, "chrome-cdp crawl --help says what a crawl leaves out")
                      : Unread.skipped(
                          "it redirects to %s: %s".formatted(context.shown(url), reason),
                          "crawl that address if you mean it; if it is for signing in, sign in"
                              + " first");
                });
  }

  /** Makes a request in its turn, and again later if the site asks for that. */
  private <T> T politely(Worker worker, BiFunction<Gate, Context, T> request) {
    for (int tries = 1; ; tries++) {
      pace.awaitTurn();
      try {
        T answer = worker.within(own -> request.apply(Gate.of(worker.tab(), own.deadline()), own));
        pace.served();
        return answer;
      } catch (Unread unread) {
        if (!unread.asksForPatience()) {
          throw unread;
        }
        Duration wait =
            pace.backOff(unread.retryAfter())
                .orElseThrow(
                    () ->
                        new Failure(
                                ErrorCode.CDP_ERROR,
                                "the site asks to be left alone for over 5 minutes",
                                "go on later with --resume and a longer --delay")
                            .with("retry_after", Text.cut(unread.retryAfter(), 100)));
        if (tries == MOST_TRIES) {
          throw unread;
        }
        context.note("%s; waiting %s".formatted(unread.getMessage(), Durations.format(wait)));
      }
    }
  }
}
