package dev.chromecdp.plugin.recipes;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Spelling;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.Written;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.composer.Composer;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.StreamReader;
import org.yaml.snakeyaml.resolver.Resolver;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * A value in a YAML file, which knows where it stands. Scalars stay the text that was written, so
 * {@code 08} and {@code no} are not turned into something else, and no tag makes an object.
 *
 * @param what how a message names it, such as {@code step 2: run}
 */
record Yaml(Path file, Node node, String what) {
  private static final int MOST_CHARACTERS = Written.MOST_CHARACTERS;
  private static final int DEEPEST = 100;
  private static final String QUOTE =
      "put quotes around text that has a #, a colon or {{, and indent with spaces";

  static Yaml read(Path file) {
    try {
      return parse(Written.read(file), file);
    } catch (Failure failure) {
      throw failure.code() == ErrorCode.USAGE
          ? failure
          : Failure.usage(failure.getMessage(), failure.hint());
    }
  }

  static Yaml parse(String text, Path file) {
    LoaderOptions limits = new LoaderOptions(); // Its defaults allow 50 levels and 50 aliases.
    limits.setCodePointLimit(MOST_CHARACTERS);
    try {
      Node root =
          new Composer(new ParserImpl(new StreamReader(text), limits), new Resolver(), limits)
              .getSingleNode();
      if (root == null) {
        throw Failure.usage(file + " is empty", "write it, or name another file");
      }
      return new Yaml(file, root, "the file");
    } catch (MarkedYAMLException e) {
      int line = Objects.requireNonNullElse(e.getContextMark(), e.getProblemMark()).getLine() + 1;
      throw Failure.usage(
          "%s, line %d: %s"
              .formatted(
                  file,
                  line,
                  Stream.of(e.getContext(), e.getProblem())
                      .filter(Objects::nonNull)
                      .collect(Collectors.joining(", "))),
          QUOTE);
    } catch (YAMLException e) {
      throw Failure.usage(file + ": " + e.getMessage(), "mend the file");
    }
  }

  Yaml named(String other) {
    return new Yaml(file, node, other);
  }

  /** Whether nothing was written here. */
  boolean isBlank() {
    return node instanceof ScalarNode scalar
        && scalar.isPlain()
        && node.getTag().equals(Tag.NULL)
        && !scalar.getValue().equalsIgnoreCase("null");
  }

  String text() {
    if (node instanceof ScalarNode scalar && !isBlank()) {
      return scalar.getValue();
    }
    throw wrong(what + " is not a string", QUOTE);
  }

  /** One of these words, in any letter case. */
  String oneOf(String... words) {
    String word = Text.lower(text().strip());
    if (!List.of(words).contains(word)) {
      throw wrong(
          "%s cannot be %s".formatted(what, Text.mention(text())),
          "write " + String.join(" or ", words));
    }
    return word;
  }

  List<Yaml> items() {
    if (node instanceof SequenceNode list) {
      return IntStream.range(0, list.getValue().size())
          .mapToObj(
              i -> new Yaml(file, list.getValue().get(i), "%s, item %d,".formatted(what, i + 1)))
          .toList();
    }
    throw wrong(
        what + " is not a list", "write it as [\"a\", \"b\"], or as lines that begin with -");
  }

  /** A mapping whose keys the user chooses. Nothing at all is an empty one. */
  Map<String, Yaml> entries() {
    return entries(UnaryOperator.identity());
  }

  /** A mapping with only these keys, in any letter case. A key with no value is left out. */
  Map<String, Yaml> fields(String... known) {
    Map<String, Yaml> fields = entries(Text::lower);
    fields.forEach(
        (key, value) -> {
          if (!List.of(known).contains(key)) {
            throw value.wrong(
                "%s has an unknown key %s".formatted(what, Text.mention(key)),
                Spelling.suggest(key, List.of(known), "the keys are " + String.join(", ", known)));
          }
        });
    fields.values().removeIf(Yaml::isBlank);
    return fields;
  }

  /**
   * The same as JSON, with its aliases written out. A scalar is a number or a boolean only if it
   * reads back as it was written.
   */
  JsonNode json() {
    return json(0, new AtomicInteger());
  }

  private JsonNode json(int depth, AtomicInteger size) {
    int own = node instanceof ScalarNode scalar ? scalar.getValue().length() : 0;
    if (depth > DEEPEST || size.addAndGet(own + 1) > 2 * MOST_CHARACTERS) {
      throw wrong(
          "the aliases make the file larger than 2 MB, or endless", "write out what they repeat");
    }
    return switch (node) {
      case SequenceNode _ ->
          JsonNodeFactory.instance
              .arrayNode()
              .addAll(items().stream().map(item -> item.json(depth + 1, size)).toList());
      case MappingNode _ -> {
        ObjectNode object = JsonNodeFactory.instance.objectNode();
        entries().forEach((key, value) -> object.set(key, value.json(depth + 1, size)));
        yield object;
      }
      case ScalarNode scalar
          when scalar.isPlain()
              && scalar.getValue().matches("true|false|null|0|-?[1-9]\\d{0,14}") ->
          Json.parse(scalar.getValue());
      default ->
          isBlank()
              ? JsonNodeFactory.instance.nullNode()
              : JsonNodeFactory.instance.stringNode(text());
    };
  }

  /** A usage error that names the file and this value's line. */
  Failure wrong(String message, String hint) {
    int line = node.getStartMark().getLine() + 1;
    return Failure.usage("%s, line %d: %s".formatted(file, line, message), hint)
        .with("file", file.toString())
        .with("line", line);
  }

  private Map<String, Yaml> entries(UnaryOperator<String> spelling) {
    Map<String, Yaml> entries = new LinkedHashMap<>();
    if (node instanceof MappingNode mapping) {
      for (NodeTuple entry : mapping.getValue()) {
        Yaml key = new Yaml(file, entry.getKeyNode(), "a key of " + what);
        String name = spelling.apply(key.text().strip());
        String path = what.equals("the file") ? name : what + ": " + name;
        if (entries.put(name, new Yaml(file, entry.getValueNode(), path)) != null) {
          throw key.wrong("%s has %s twice".formatted(what, Text.mention(name)), "remove one");
        }
      }
    } else if (!isBlank()) {
      throw wrong(what + " is not a mapping", "write it as lines of key: value");
    }
    return entries;
  }
}
