package dev.chromecdp.plugin.state;

import static java.util.stream.Collectors.joining;

import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;

@Command(
    name = "emulate media",
    header = "Answer the page's media queries differently.",
    description = "What is not given stays as it was.")
@Examples({
  "emulate media --color-scheme dark",
  "emulate media --type print --reduced-motion reduce"
})
public final class EmulateMedia implements Verb {
  @Option(names = "--color-scheme", paramLabel = "<how>", description = "light or dark.")
  private @Nullable String colorScheme;

  @Option(
      names = "--reduced-motion",
      paramLabel = "<how>",
      description = "reduce or no-preference.")
  private @Nullable String reducedMotion;

  @Option(names = "--forced-colors", paramLabel = "<how>", description = "active or none.")
  private @Nullable String forcedColors;

  @Option(names = "--type", paramLabel = "<how>", description = "screen or print.")
  private @Nullable String type;

  private record Feature(String name, String value) {}

  @Override
  public void validate(Settings settings) {
    if (features().isEmpty() && type == null) {
      throw Failure.usage(
          "emulate media was given nothing to emulate",
          "add --color-scheme, --reduced-motion, --forced-colors or --type");
    }
    var _ = choice("--type", type, "screen", "print");
  }

  @Override
  public Result run(Context context) {
    Overrides overrides = Overrides.of(context);
    JsonNode before = Json.tree(overrides.get(Overrides.Kind.MEDIA));
    Map<String, Object> features = new TreeMap<>();
    Json.listOf(Feature.class, before.path("features"))
        .forEach(feature -> features.put(feature.name(), feature.value()));
    features.putAll(features());
    String media = type == null ? before.path("media").asString("") : Text.lower(type);
    overrides.set(
        Overrides.Kind.MEDIA,
        Json.object(
            "media",
            media,
            "features",
            features.keySet().stream()
                .map(name -> new Feature(name, String.valueOf(features.get(name))))
                .toList()),
        context.deadline());
    return Result.of(
        features.entrySet().stream()
            .map(String::valueOf)
            .collect(joining(" ", media.isEmpty() ? "media: " : "media: " + media + " ", ""))
            .strip(),
        "type",
        media.isEmpty() ? null : media,
        "features",
        features);
  }

  private Map<String, Object> features() {
    return Json.object(
        "prefers-color-scheme",
        choice("--color-scheme", colorScheme, "light", "dark"),
        "prefers-reduced-motion",
        choice("--reduced-motion", reducedMotion, "reduce", "no-preference"),
        "forced-colors",
        choice("--forced-colors", forcedColors, "active", "none"));
  }

  private static @Nullable String choice(
      String flag, @Nullable String given, String one, String other) {
    if (given != null && !given.equalsIgnoreCase(one) && !given.equalsIgnoreCase(other)) {
      throw Failure.usage(
          "%s cannot be %s".formatted(flag, Text.mention(given)),
          "give %s or %s".formatted(one, other));
    }
    return given == null ? null : Text.lower(given);
  }
}
