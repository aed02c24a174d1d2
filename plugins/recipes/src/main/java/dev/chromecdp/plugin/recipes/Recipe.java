package dev.chromecdp.plugin.recipes;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Spelling;
import dev.chromecdp.core.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A recipe as it is written, checked as far as can be done without values for its inputs. */
record Recipe(
    String name,
    String description,
    Map<String, Input> inputs,
    @Nullable String target,
    List<Line> steps) {
  static final int MOST_STEPS = 200;

  record Input(
      boolean required,
      @JsonProperty("default") @Nullable String fallback,
      @Nullable String description) {}

  /** One step. {@code number} counts from 1. */
  record Line(
      int number, @Nullable String label, List<String> run, boolean continues, Yaml source) {
    Failure wrong(Failure cause) {
      return source
          .wrong("step %d: %s".formatted(number, cause.getMessage()), cause.hint())
          .with("step", number);
    }
  }

  static Recipe read(Shelf.Found found) {
    Yaml file = Yaml.read(found.path());
    Map<String, Yaml> fields = file.fields("name", "description", "inputs", "target", "steps");
    Yaml name = fields.get("name");
    if (name != null && !name.text().strip().equalsIgnoreCase(found.name())) {
      throw name.wrong(
          "the name %s is not that of the file".formatted(Text.mention(name.text())),
          "write name: " + found.name());
    }
    Map<String, Input> inputs = new LinkedHashMap<>();
    field(fields, "inputs")
        .ifPresent(
            all -> all.entries().forEach((key, value) -> inputs.put(key, input(key, value))));
    List<Yaml> steps = field(fields, "steps").map(Yaml::items).orElse(List.of());
    if (steps.isEmpty() || steps.size() > MOST_STEPS) {
      throw fields
          .getOrDefault("steps", file)
          .wrong(
              "a recipe has from 1 to %d steps, and this has %d"
                  .formatted(MOST_STEPS, steps.size()),
              steps.isEmpty()
                  ? "list them under steps:"
                  : "split it, or send the lines to session");
    }
    return new Recipe(
        found.name(),
        field(fields, "description").map(Yaml::text).orElse("").strip(),
        inputs,
        field(fields, "target").map(target -> declared(target, inputs)).orElse(null),
        IntStream.range(0, steps.size())
            .mapToObj(i -> line(i + 1, steps.get(i).named("step " + (i + 1)), inputs))
            .toList());
  }

  /** A value for every input. Fails if one is missing, or if one is given that is not declared. */
  Map<String, String> values(Map<String, String> given) {
    for (String key : given.keySet()) {
      if (!inputs.containsKey(key)) {
        throw Failure.usage(
            "%s has no input %s".formatted(name, Text.mention(key)),
            Spelling.suggest(
                key,
                inputs.keySet(),
                inputs.isEmpty()
                    ? "it takes none"
                    : "it takes " + String.join(", ", inputs.keySet())));
      }
    }
    Map<String, String> values = new LinkedHashMap<>();
    List<String> missing = new ArrayList<>();
    inputs.forEach(
        (key, input) -> {
          String value = given.containsKey(key) ? given.get(key) : input.fallback();
          if (value == null && input.required()) {
            missing.add(key);
          }
          values.put(key, Objects.requireNonNullElse(value, ""));
        });
    if (!missing.isEmpty()) {
      throw Failure.usage(
          "%s needs a value for %s".formatted(name, String.join(", ", missing)),
          missing.stream()
              .map(key -> "--set " + key + "=…")
              .collect(Collectors.joining(" ", "add ", "")));
    }
    return values;
  }

  private static Input input(String key, Yaml yaml) {
    if (!key.matches(Placeholders.NAME)) {
      throw yaml.wrong(
          Text.mention(key) + " cannot name an input", "begin with a letter, and use no spaces");
    }
    Map<String, Yaml> fields = yaml.fields("required", "default", "description");
    return new Input(
        field(fields, "required")
            .map(value -> value.oneOf("true", "false", "yes", "no").matches("true|yes"))
            .orElse(false),
        field(fields, "default").map(Yaml::text).orElse(null),
        field(fields, "description").map(Yaml::text).orElse(null));
  }

  private static Line line(int number, Yaml yaml, Map<String, Input> inputs) {
    Map<String, Yaml> fields = yaml.fields("label", "run", "on_error");
    List<String> run =
        field(fields, "run").map(Yaml::items).orElse(List.of()).stream()
            .map(word -> declared(word, inputs))
            .toList();
    if (run.isEmpty()
        || run.getFirst().startsWith("-")
        || Placeholders.in(run.getFirst()).findAny().isPresent()) {
      throw yaml.wrong(
          "step %d does not begin with a verb".formatted(number),
          "write it like run: [\"click\", \"#save\"], with any flags after the verb");
    }
    return new Line(
        number,
        field(fields, "label").map(Yaml::text).orElse(null),
        run,
        field(fields, "on_error")
            .map(value -> value.oneOf("abort", "continue").equals("continue"))
            .orElse(false),
        fields.getOrDefault("run", yaml));
  }

  /** The text, each of whose placeholders must be an input. */
  private static String declared(Yaml yaml, Map<String, Input> inputs) {
    Placeholders.in(yaml.text())
        .filter(key -> !inputs.containsKey(key))
        .findFirst()
        .ifPresent(
            key -> {
              throw yaml.wrong(
                  "%s has %s, which is no input".formatted(yaml.what(), Placeholders.of(key)),
                  Spelling.suggest(key, inputs.keySet(), "declare it under inputs:"));
            });
    return yaml.text();
  }

  private static Optional<Yaml> field(Map<String, Yaml> fields, String key) {
    return Optional.ofNullable(fields.get(key));
  }
}
