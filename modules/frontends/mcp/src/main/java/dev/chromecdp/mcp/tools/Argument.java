package dev.chromecdp.mcp.tools;

import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Text;
import java.lang.reflect.Member;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import tools.jackson.databind.JsonNode;

/**
 * One argument of a tool: its schema, and the words that a value of it becomes.
 *
 * @param flag null for a positional argument
 * @param type a JSON Schema type, which for a list is that of its items
 */
record Argument(
    String name,
    @Nullable String flag,
    String type,
    boolean list,
    boolean required,
    List<String> choices,
    String description,
    ArgSpec spec) {
  private static final Pattern FLAG = Pattern.compile("--([a-z][a-z-]*)");
  private static final Pattern LABEL = Pattern.compile("<([\\w.-]+)>");

  /** A list whose first item is something else, as in {@code [<selector>] <path>}. */
  private static final Pattern HEADED = Pattern.compile("\\[<(\\w+)>] (.*)");

  static List<Argument> of(ArgSpec spec, Map<String, String> renames) {
    Class<?> kind = spec.auxiliaryTypes()[0];
    String description = plain(String.join(" ", spec.description()));
    List<String> choices =
        kind.isEnum()
            ? Stream.of(kind.getEnumConstants()).map(one -> Text.lower(one.toString())).toList()
            : List.of();
    boolean list = spec.isMultiValue();
    if (spec instanceof OptionSpec option) {
      String flag = option.longestName();
      String name = Group.snake(flag.replaceFirst("^-+", ""));
      boolean required = spec.required() && spec.group() == null;
      return List.of(
          new Argument(name, flag, typeOf(kind), list, required, choices, description, spec));
    }
    Matcher headed = HEADED.matcher(spec.paramLabel());
    String name = nameOf(spec, headed.matches() ? headed.group(2) : spec.paramLabel(), renames);
    Argument whole =
        new Argument(
            name,
            null,
            typeOf(kind),
            list,
            spec.arity().min() > 0 && spec.group() == null,
            choices,
            headed.matches() ? "" : description,
            spec);
    return headed.matches()
        ? List.of(
            new Argument(headed.group(1), null, "string", false, false, List.of(), "", spec), whole)
        : List.of(whole);
  }

  /** Help text, with flags spelled as arguments are. */
  static String plain(String help) {
    return FLAG.matcher(help.replace("%n", " ").replace("%%", "%"))
        .replaceAll(flag -> Group.snake(flag.group(1)))
        .strip();
  }

  Argument mandatory() {
    return new Argument(name, flag, type, list, true, choices, description, spec);
  }

  Argument described(String text, List<String> among, String as) {
    return new Argument(name, flag, as, list, required, among, text, spec);
  }

  boolean namesElement() {
    return name.equals("selector") || List.of("<selector>", "<field>").contains(spec.paramLabel());
  }

  boolean namesFile() {
    return spec.paramLabel().contains("<path>") || spec.paramLabel().contains(".png>");
  }

  /** {@code about} is its description, which may be empty. */
  Map<String, Object> schema(String about) {
    Map<String, Object> item =
        Json.object("type", type, "enum", choices.isEmpty() ? null : choices);
    Map<String, Object> schema = list ? Json.object("type", "array", "items", item) : item;
    schema.putAll(Json.object("description", about.isEmpty() ? null : about));
    return schema;
  }

  /** A flag is joined to its value, so that no value can pass for a flag. */
  Stream<String> words(JsonNode value) {
    if (flag != null && spec.type() == boolean.class && text(value).equals("false")) {
      return Stream.of();
    }
    return (list && value.isArray() ? value.valueStream() : Stream.of(value))
        .map(this::text)
        .map(text -> flag == null ? text : flag + "=" + text);
  }

  /** The verb judges the text. Here it is only kept from being something that was not meant. */
  private String text(JsonNode value) {
    if (value.isContainer() && takesJson()) {
      return Json.write(value);
    }
    if (value.isContainer() || value.isNull()) {
      throw Failure.usage(
          "%s cannot be %s".formatted(name, Text.cut(Json.write(value), 80)),
          "give " + (list ? "a list of values" : "a value") + " of the type " + type);
    }
    String text =
        value.isNumber() && Math.abs(value.doubleValue()) < 1e30
            ? value.decimalValue().stripTrailingZeros().toPlainString()
            : value.asString();
    if (text.indexOf('\0') >= 0) {
      throw Failure.usage(name + " holds a NUL character", "leave that out");
    }
    return text;
  }

  private boolean takesJson() {
    return namesElement() || spec.paramLabel().matches("<(json|assertion|schema)>");
  }

  private static String nameOf(ArgSpec spec, String label, Map<String, String> renames) {
    Matcher simple = LABEL.matcher(label);
    if (!simple.matches()) {
      return Group.snake(spec.userObject() instanceof Member member ? member.getName() : "values");
    }
    String name = renames.getOrDefault(simple.group(1), Group.snake(simple.group(1)));
    return spec.isMultiValue() && !name.endsWith("s") ? name + "s" : name;
  }

  private static String typeOf(Class<?> kind) {
    return switch (kind.getSimpleName()) {
      case "boolean", "Boolean" -> "boolean";
      case "int", "Integer", "long", "Long" -> "integer";
      case "double", "Double", "float", "Float" -> "number";
      default -> "string";
    };
  }
}
