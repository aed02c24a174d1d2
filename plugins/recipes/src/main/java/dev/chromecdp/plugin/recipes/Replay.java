package dev.chromecdp.plugin.recipes;

import dev.chromecdp.core.Json;
import dev.chromecdp.core.Text;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A command as a recipe's step.
 *
 * @param inputs the placeholders in it, which stand for what was typed or cannot be used again
 */
record Replay(List<String> run, List<String> inputs) {
  /** The source of a recipe with these steps. Each step's inputs get names of their own. */
  static String recipe(String name, List<Replay> steps) {
    Set<String> inputs = new LinkedHashSet<>();
    StringBuilder lines = new StringBuilder();
    for (Replay step : steps) {
      Map<String, String> renamed = new HashMap<>();
      step.inputs().forEach(input -> renamed.put(input, Placeholders.of(claim(input, inputs))));
      lines.append(
          step.run().stream()
              .map(word -> quoted(Placeholders.fill(word, renamed)))
              .collect(Collectors.joining(", ", "  - run: [", "]\n")));
    }
    return "name: %s\ndescription: %s\n%s%ssteps:\n%s"
        .formatted(
            quoted(name),
            quoted("Repeats " + Text.count(steps.size(), "command") + "."),
            inputs.isEmpty() ? "" : "inputs:\n",
            inputs.stream()
                .map("  %s: { required: true }\n"::formatted)
                .collect(Collectors.joining()),
            lines);
  }

  /** Adds the name to those that are taken, with a number if need be. */
  static String claim(String wanted, Set<String> taken) {
    String name = wanted;
    for (int count = 2; !taken.add(name); count++) {
      name = wanted + "_" + count;
    }
    return name;
  }

  /** JSON's string is YAML's too, once the characters that YAML refuses are escaped. */
  private static String quoted(String text) {
    return Text.printable(Json.write(text));
  }
}
