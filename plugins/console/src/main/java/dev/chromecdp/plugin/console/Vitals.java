package dev.chromecdp.plugin.console;

import dev.chromecdp.addressing.Obstacle;
import dev.chromecdp.addressing.Outcome;
import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.PageScript;
import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Text;
import dev.chromecdp.policy.Access;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.Command;

@Command(
    name = "vitals",
    header = "Read the page's Core Web Vitals: LCP, CLS and INP, with FCP and TTFB.")
@Examples("vitals")
public final class Vitals implements Verb {
  private static final PageScript SCRIPT = PageScript.of(Vitals.class, "vitals.js");
  private static final Duration LONGEST_SETTLING = Duration.ofMillis(850);

  /** Chrome keeps no more shifts than this for a reader who comes later. */
  private static final int KEPT_SHIFTS = 150;

  /** Nor does it keep an interaction that is quicker, but for the first. */
  private static final int KEPT_MILLIS = 104;

  @Override
  public Access access() {
    return Access.READ;
  }

  @Override
  public Result run(Context context) {
    Timeline timeline = read(context.page());
    Map<String, Object> fields = new LinkedHashMap<>();
    Map<String, String> ratings = new LinkedHashMap<>();
    List<String> lines = new ArrayList<>();
    Optional<Timeline.Paint> largest = timeline.largestPaint();
    Optional<String> element = largest.map(Timeline.Paint::element).map(name -> Text.cut(name, 80));
    for (Metric metric : Metric.values()) {
      String name = Text.lower(metric.name());
      Number value = metric.in(timeline).orElse(null);
      if (value == null) {
        lines.add("%-4s not measured".formatted(metric));
        continue;
      }
      fields.put(metric.isTime() ? name + "_ms" : name, value);
      ratings.put(name, metric.rating(value));
      lines.add(
          "%-4s %s%s, %s".formatted(metric, value, metric.isTime() ? " ms" : "", ratings.get(name))
              + element.filter(_ -> metric == Metric.LCP).map(it -> " (" + it + ")").orElse(""));
    }
    element.ifPresent(name -> fields.put("lcp_element", name));
    largest.map(Timeline.Paint::url).ifPresent(url -> fields.put("lcp_url", context.shown(url)));
    fields.put("ratings", ratings);
    List<String> notes = notes(timeline);
    fields.put("notes", notes);
    notes.forEach(note -> lines.add("(" + note + ")"));
    return new Result.Fields(String.join("\n", lines), true, fields);
  }

  private static Timeline read(Page page) {
    Deadline patience =
        Deadline.in(page.deadline().remaining().dividedBy(2)).atMost(LONGEST_SETTLING);
    return page.until(
        "the page's measurements",
        () -> {
          Timeline now = Json.as(Timeline.class, page.documents().top().call(SCRIPT, "timeline"));
          return now.settled() || patience.passed()
              ? Outcome.ready(now)
              : Outcome.blocked(Obstacle.Kind.UNMET, "");
        });
  }

  private static List<String> notes(Timeline timeline) {
    List<String> notes = new ArrayList<>();
    if (timeline.hidden() != null && timeline.lcp().isEmpty()) {
      notes.add("the page loaded out of view, so no paint was timed; nav --reload times them");
    }
    if (timeline.loaded() == null) {
      notes.add("the page is still loading");
    }
    if (timeline.shifts().size() >= KEPT_SHIFTS) {
      notes.add("CLS covers only the first %d shifts".formatted(KEPT_SHIFTS));
    }
    if (timeline.inp().isEmpty()) {
      notes.add("INP needs a click or a key press");
    } else if (timeline.inp().get() < KEPT_MILLIS && timeline.interactions() != 1) {
      notes.add("INP is under %d ms; the figure is the first input's".formatted(KEPT_MILLIS));
    }
    return notes;
  }
}
