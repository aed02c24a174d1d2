package dev.chromecdp.mcp.tools;

import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The tool that calls others in turn. */
final class Batch {
  static final String NAME = "batch";
  private static final int MOST_STEPS = 500;
  private static final String SHAPE =
      "write a step like {\"tool\": \"chrome_cdp_click\", \"arguments\": {\"selector\": \"e2\"}}";

  private Batch() {}

  static Map<String, Object> listing(boolean readOnly) {
    Map<String, Object> step =
        Json.object(
            "type", "object",
            "properties",
                Json.object(
                    "tool", Map.of("type", "string"), "arguments", Map.of("type", "object")),
            "required", List.of("tool"));
    return Tool.entry(
        NAME,
        "Call several of these tools in turn, in one round trip.",
        Json.object(
            "steps", Json.object("type", "array", "items", step),
            "stop_on_error", Json.object("type", "boolean", "default", true)),
        List.of("steps"),
        readOnly);
  }

  static Plan plan(JsonNode given, BiFunction<String, JsonNode, Plan.Command> reader) {
    JsonNode steps = given.path("steps");
    if (!steps.isArray()
        || steps.isEmpty()
        || steps.size() > MOST_STEPS
        || !Set.of("steps", "stop_on_error", Workspaces.ARGUMENT)
            .containsAll(given.propertyNames())) {
      throw Failure.usage(
          "a batch takes a list of 1 to %d steps, and stop_on_error".formatted(MOST_STEPS), SHAPE);
    }
    List<Plan.Command> commands = new ArrayList<>();
    for (JsonNode step : steps) {
      try {
        if (!step.path("tool").isString()
            || (step.hasNonNull("arguments") && !step.path("arguments").isObject())
            || !Set.of("tool", "arguments").containsAll(step.propertyNames())) {
          throw Failure.usage("it is not a tool and its arguments", SHAPE);
        }
        commands.add(reader.apply(step.path("tool").asString(), step.path("arguments")));
      } catch (Failure failure) {
        throw Failure.usage(
            "step %d: %s; no step was run".formatted(commands.size() + 1, failure.getMessage()),
            failure.hint());
      }
    }
    return new Plan(commands, true, !given.path("stop_on_error").asBoolean(true));
  }

  /** One outcome for all the steps that ran. The first that failed gives it its code. */
  static ToolResult merged(Plan plan, List<ToolResult> done) {
    List<String> texts = new ArrayList<>();
    List<Map<String, Object>> steps = new ArrayList<>();
    ObjectNode fields = (ObjectNode) Json.tree(Map.of());
    for (ToolResult step : done) {
      String tool = plan.commands().get(steps.size()).tool();
      texts.add("%d. %s: %s".formatted(steps.size() + 1, tool, step.text()));
      steps.add(
          Json.object(
              "tool", tool, "ok", step.ok(), step.ok() ? "result" : "error", step.fields()));
      if (!step.ok() && fields.isEmpty()) {
        fields.setAll((ObjectNode) step.fields()).put("step", steps.size());
      }
    }
    boolean ok = fields.isEmpty();
    int skipped = plan.commands().size() - done.size();
    if (skipped > 0) {
      texts.add("not run: " + Text.count(skipped, "step"));
    }
    if (!ok && done.stream().anyMatch(ToolResult::ok)) {
      // To retry the batch would repeat the steps that did succeed.
      fields.put("execution", "unknown").put("retryAllowed", false);
    }
    fields.put("skipped", skipped).set("steps", Json.tree(steps));
    return new ToolResult(
        ok,
        String.join("\n", texts),
        fields,
        done.stream().flatMap(step -> step.images().stream()).toList(),
        ok && done.stream().anyMatch(ToolResult::contentOnly));
  }
}
