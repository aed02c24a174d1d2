package dev.chromecdp.plugin.recipes;

import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Spelling;
import dev.chromecdp.core.Text;
import java.text.Normalizer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Tells which input a column is for, whatever its case, spaces, dashes and underscores. */
final class Columns {
  private final Set<String> inputs;
  private final Map<String, Optional<String>> seen = new LinkedHashMap<>();

  Columns(Set<String> inputs) {
    this.inputs = inputs;
  }

  /** How many inputs these names would give. They are not remembered. */
  long matches(List<String> names) {
    return names.stream().flatMap(name -> match(name).stream()).distinct().count();
  }

  /** A header with every input. */
  String header() {
    return String.join(",", inputs);
  }

  Optional<String> inputFor(String name) {
    return seen.computeIfAbsent(name, this::match);
  }

  /** The inputs that some column has given. */
  Set<String> given() {
    return seen.values().stream().flatMap(Optional::stream).collect(Collectors.toSet());
  }

  /** The columns that are for no input. One that looks like a slip for an input is refused. */
  List<String> ignored(Set<String> setElsewhere) {
    Set<String> left = new TreeSet<>(inputs);
    left.removeAll(given());
    left.removeAll(setElsewhere);
    List<String> ignored =
        seen.keySet().stream().filter(name -> !name.isBlank() && inputFor(name).isEmpty()).toList();
    for (String name : ignored) {
      Optional<String> meant = Spelling.meant(Text.lower(name.strip()), left);
      if (meant.isPresent()) {
        throw Failure.usage(
            "the column %s is no input, and %s has no column"
                .formatted(Text.mention(name), meant.get()),
            "rename the column, or give that input with --set");
      }
    }
    return ignored;
  }

  private Optional<String> match(String name) {
    if (inputs.contains(name)) {
      return Optional.of(name);
    }
    String bare = bare(name);
    return inputs.stream().filter(input -> bare(input).equals(bare)).findFirst();
  }

  private static String bare(String name) {
    return Text.lower(Normalizer.normalize(name, Normalizer.Form.NFKC))
        .replaceAll("[\\s\\p{Cf}_-]", "");
  }
}
