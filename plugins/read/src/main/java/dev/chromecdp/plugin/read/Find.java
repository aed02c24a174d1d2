package dev.chromecdp.plugin.read;

import static java.util.stream.Collectors.joining;

import dev.chromecdp.addressing.Detached;
import dev.chromecdp.addressing.Element;
import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.Placement;
import dev.chromecdp.addressing.Selector;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.policy.Access;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "find",
    header = "Find elements by a few words, the best first, with refs to act on.",
    description =
        "Compares words, and takes button, link, field and their like as a hint of the role; --role"
            + " is a strict filter. Never waits or scrolls. Finding nothing is an answer.")
@Examples({
  "find 'login button'",
  "find delete --region 'Invoice 4102' --role button",
  "find 'time type' --role textbox --limit 3"
})
public final class Find implements Verb {
  private static final int MOST = 50;
  private static final int LONGEST_QUERY = 500;

  @Parameters(paramLabel = "<query>", description = "Its purpose, some of its text, or its hint.")
  private String query = "";

  @Option(
      names = "--limit",
      paramLabel = "<n>",
      description = "The most matches to give, up to 50. Default: 10.")
  private int limit = 10;

  @Option(
      names = "--region",
      paramLabel = "<name>",
      description = "Only in the first region, dialog, table or row that has this in its name.")
  private @Nullable String region;

  @Option(names = "--all", description = "Hidden elements too, ranked lower.")
  private boolean all;

  @Option(names = "--dedupe", description = "Only the best of each role and name.")
  private boolean dedupe;

  @Option(
      names = "--min-score",
      paramLabel = "<score>",
      description = "Drop matches below this, from 0 to 1.")
  private double minScore;

  private record Scored(Prospects.Prospect prospect, double score) {}

  private record Hit(Facts facts, Placement place, double score) {
    Map<String, Object> fields() {
      return Json.object(
          "ref",
          facts.ref(),
          "role",
          facts.role(),
          "name",
          facts.name(),
          "value",
          facts.value(),
          "score",
          score,
          "center",
          place.visible() ? place.center() : null,
          "states",
          facts.states(),
          "visible",
          place.visible(),
          "occluded",
          place.cover() == null ? null : true,
          "covered_by",
          place.cover(),
          "offscreen",
          (place.visible() && place.offscreen()) ? true : null,
          "context",
          facts.context());
    }

    /** The context is said only where the name does not tell the element from the others. */
    String line(List<Hit> hits) {
      boolean telling =
          !facts.name().isEmpty()
              && hits.stream().filter(hit -> hit.facts.name().equals(facts.name())).count() == 1;
      return facts.words()
          + (telling || facts.context() == null ? "" : " in " + Text.quote(facts.context()))
          + " "
          + place.words()
          + " ("
          + score
          + ")";
    }
  }

  @Override
  public Access access() {
    return Access.READ;
  }

  @Override
  public void validate(Settings settings) {
    if (query.isBlank() || query.length() > LONGEST_QUERY) {
      throw Failure.usage(
          query.isBlank()
              ? "the query is empty"
              : "the query is longer than " + LONGEST_QUERY + " characters",
          "give a few words, such as 'login button'");
    }
    if (limit < 1) {
      throw Failure.usage("--limit cannot be " + limit, "give 1 to " + MOST);
    }
    if (!(minScore >= 0 && minScore <= 1)) {
      throw Failure.usage("--min-score cannot be " + minScore, "give 0 to 1, such as 0.5");
    }
    if (region != null && region.isBlank()) {
      throw Failure.usage(
          "--region is empty", "give a part of a region's name, or of a row's text");
    }
  }

  @Override
  public Result run(Context context) {
    Page page = context.page();
    Ranking ranking = new Ranking(query);
    Prospects prospects =
        new Prospects(
            context.settings().flag(Setting.ROLE).map(Selector::role).orElse(null),
            ranking.roles(),
            all,
            List.of());
    return page.steadily(
        () -> result(ranking, page.documents().seeingAll(true, () -> prospects.on(page, region))));
  }

  private Result result(Ranking ranking, Optional<List<Prospects.Prospect>> prospects) {
    Set<List<String>> seen = new HashSet<>();
    List<Scored> ranked =
        prospects.orElse(List.of()).stream()
            .map(prospect -> new Scored(prospect, ranking.score(prospect.traits())))
            .filter(scored -> scored.score() > 0 && scored.score() >= minScore)
            .sorted(Comparator.comparingDouble(Scored::score).reversed())
            .filter(
                scored ->
                    !dedupe
                        || seen.add(
                            List.of(
                                scored.prospect().traits().role(),
                                scored.prospect().traits().name())))
            .toList();
    List<Hit> hits =
        ranked.stream()
            .limit(Math.min(limit, MOST))
            .flatMap(scored -> measure(scored).stream())
            .toList();
    int more = Math.max(0, ranked.size() - Math.min(limit, MOST));
    String lines = hits.stream().map(hit -> hit.line(hits)).collect(joining("\n"));
    return Result.content(
        prospects.isEmpty()
            ? "(no region has that name)"
            : hits.isEmpty()
                ? "(nothing matches)"
                : lines + (more > 0 ? "\n(" + more + " more)" : ""),
        "query",
        query,
        "matches",
        hits.stream().map(Hit::fields).toList(),
        "count",
        hits.size(),
        "truncated",
        more > 0,
        "region_found",
        region == null ? null : prospects.isPresent());
  }

  /** A page that redraws a part of itself all the time must not keep the rest from being found. */
  private static Optional<Hit> measure(Scored scored) {
    Element element = scored.prospect().element();
    try {
      return Optional.of(
          new Hit(Facts.of(element, List.of()), Placement.of(element), scored.score()));
    } catch (Detached _) {
      return Optional.empty();
    }
  }
}
