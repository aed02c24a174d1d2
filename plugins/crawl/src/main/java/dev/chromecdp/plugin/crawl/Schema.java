package dev.chromecdp.plugin.crawl;

import dev.chromecdp.core.Environment;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Text;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** The part of a JSON Schema that says what to look for. {@code list} if it is an array's. */
record Schema(List<Field> fields, boolean list) {
  static final String HELP = "The fields: a JSON Schema, or names with types, or @file.";
  private static final String HINT = "write it like {\"name\":\"string\",\"price\":\"number\"}";
  private static final Set<String> KEYWORDS = Set.of("object", "array");
  private static final int MOST_FIELDS = 200;
  private static final int DEEPEST = 8;

  static Schema of(String argument, Environment environment) {
    JsonNode root;
    try {
      root = Json.parse(environment.textOrFile(argument));
    } catch (JacksonException e) {
      throw Failure.usage("--schema is not JSON: " + e.getOriginalMessage(), HINT);
    }
    boolean list = root.path("items").has("properties");
    JsonNode own = list ? root.path("items") : root;
    boolean formal = own.path("properties").isObject() || KEYWORDS.contains(typeName(own));
    List<Field> fields = fields(formal ? own.path("properties") : own, 0);
    if (fields.isEmpty()) {
      throw Failure.usage("--schema names no property", HINT);
    }
    return new Schema(fields, list);
  }

  List<String> names() {
    return fields.stream().map(Field::name).toList();
  }

  private static List<Field> fields(JsonNode properties, int depth) {
    if (properties.size() > MOST_FIELDS || depth > DEEPEST) {
      throw Failure.usage(
          "--schema may have %d properties in an object, nested %d deep"
              .formatted(MOST_FIELDS, DEEPEST),
          "ask for less");
    }
    return properties.properties().stream()
        .filter(property -> !Field.key(property.getKey()).isEmpty())
        .map(property -> field(property.getKey(), property.getValue(), depth))
        .toList();
  }

  private static Field field(String name, JsonNode schema, int depth) {
    boolean many = typeName(schema).equals("array");
    JsonNode each = many ? schema.path("items") : schema;
    Field.Type type =
        switch (typeName(each)) {
          case "" -> each.has("properties") ? Field.Type.OBJECT : Field.Type.ANY;
          case "array" -> Field.Type.ANY;
          case "string" -> Field.Type.STRING;
          case "number" -> Field.Type.NUMBER;
          case "integer" -> Field.Type.INTEGER;
          case "boolean" -> Field.Type.BOOLEAN;
          case "object" -> Field.Type.OBJECT;
          default ->
              throw Failure.usage(
                  "--schema gives %s the unknown type %s"
                      .formatted(Text.mention(name), Text.mention(typeName(each))),
                  "use string, number, integer, boolean, array or object");
        };
    return new Field(name, type, many, fields(each.path("properties"), depth + 1));
  }

  /** Of a union such as {@code ["string", "null"]}, the first that is a value's. */
  private static String typeName(JsonNode schema) {
    JsonNode type = schema.isString() ? schema : schema.path("type");
    return (type.isArray() ? type.valueStream() : Stream.of(type))
        .filter(JsonNode::isString)
        .map(name -> Text.lower(name.asString()))
        .filter(name -> !name.equals("null"))
        .findFirst()
        .orElse("");
  }
}
