package dev.chromecdp.plugin.outcomes;

import dev.chromecdp.addressing.Page;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Spelling;
import dev.chromecdp.core.Written;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.targeting.AttachListener;
import dev.chromecdp.targeting.Tab;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import tools.jackson.databind.JsonNode;

/** The {@code performance} leaf, and the measurements that it can name. */
public final class Metrics implements AttachListener {
  private static final String CHROME = "puppeteer.";

  public Metrics() {}

  /** Chrome counts layouts and script time only from here on. */
  @Override
  public void attached(Tab tab, Settings settings) {
    tab.session().post("Performance.enable");
  }

  static Assertion leaf(Assertion.Name name, Written node, Claim claim) {
    Claim.fields(node, "schema_version", "metric", "unit", "op", "value", "max_age_ms");
    Claim.measured(node);
    String metric =
        node.field("metric")
            .text(
                "(navigation|paint|puppeteer|resource)\\.[\\w.-]{1,100}",
                "a name that begins with navigation., paint., puppeteer. or resource.");
    String unit = node.field("unit").oneOf(List.of("ms", "seconds", "bytes", "count"));
    Comparison wanted = Comparison.ofMeasure(node);
    int question = claim.ask(new Claim.Question("timings", node.path(), null, null));
    Judgement.Leaf leaf =
        new Judgement.Leaf(
            name,
            "%s to be %s %s".formatted(metric, wanted, unit),
            "metric",
            metric,
            "unit",
            unit,
            "op",
            wanted.op(),
            "expected",
            wanted.target());
    return scene -> {
      if (scene.isHeldUp()) {
        return leaf.unknowable(Scene.HELD_UP);
      }
      Map<String, Double> facts =
          metric.startsWith(CHROME)
              ? ofChrome(scene.context().page())
              : ofPage(scene.answer(question));
      Double observed = facts.get(metric);
      if (observed == null) {
        return leaf.unsure(
            "no such measurement; the page has "
                + String.join(", ", Spelling.nearest(metric, facts.keySet(), 4)));
      } else if (!unitOf(metric).equals(unit)) {
        return leaf.unknowable(
            "a measurement in %s, and units are never converted".formatted(unitOf(metric)));
      } else if (metric.matches(CHROME + "(.*Count|.*Duration)") && !scene.hasHistory()) {
        return leaf.unknowable("a tab that was not watched before this command");
      }
      Number shown = Comparison.plain(Math.round(observed * 1e4) / 1e4);
      return leaf.saw(
          wanted.holds(observed),
          shown + " " + unit,
          "observed",
          shown,
          "captured_at",
          Instant.now().toString());
    };
  }

  /** Every measurement, as a bundle keeps them. */
  static List<Map<String, Object>> facts(Page page) {
    Map<String, Double> facts = ofPage(page.documents().top().call(Scene.SCRIPT, "timings"));
    facts.putAll(ofChrome(page));
    return facts.entrySet().stream()
        .limit(256)
        .map(
            fact ->
                Json.object(
                    "schema_version",
                    1,
                    "kind",
                    "performance",
                    "metric",
                    fact.getKey(),
                    "unit",
                    unitOf(fact.getKey()),
                    "value",
                    Comparison.plain(fact.getValue())))
        .toList();
  }

  private static Map<String, Double> ofPage(JsonNode timings) {
    Map<String, Double> facts = new TreeMap<>();
    timings.forEachEntry((metric, value) -> facts.put(metric, value.asDouble()));
    return facts;
  }

  private static Map<String, Double> ofChrome(Page page) {
    Map<String, Double> facts = new TreeMap<>();
    for (JsonNode each : page.call("Performance.getMetrics").path("metrics")) {
      facts.put(CHROME + each.path("name").asString(), each.path("value").asDouble());
    }
    return facts;
  }

  private static String unitOf(String metric) {
    if (metric.endsWith("Size")) {
      return "bytes";
    } else if (metric.startsWith(CHROME)) {
      return metric.matches(".*(Duration|Time|Timestamp|Paint|Loaded|Start)") ? "seconds" : "count";
    }
    return metric.equals("resource.count") ? "count" : "ms";
  }
}
