package dev.chromecdp.plugin.crawl;

import dev.chromecdp.core.Json;
import dev.chromecdp.core.Redaction;
import dev.chromecdp.core.Text;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/**
 * One place in which to look for fields.
 *
 * @param decimal the decimal mark of its numbers
 */
record Source(String strategy, Things things, JsonNode thing, char decimal) {
  private static final Pattern VOCABULARY = Pattern.compile("^https?://schema\\.org/");
  private static final Pattern YES = Pattern.compile("(?i)true|yes|1|in ?stock|available|✓|✔");
  private static final Pattern NO =
      Pattern.compile("(?i)false|no|0|out ?of ?stock|sold ?out|unavailable|✗|✘");

  /** The field's value, of its type. {@code mistakes} hears of a value that cannot be made so. */
  Optional<Object> value(Field field, Consumer<String> mistakes) {
    Stream<Object> values =
        things.find(thing, field).stream()
            .flatMap(things::each)
            .flatMap(node -> typed(node, field, mistakes).stream());
    return field.many()
        ? Optional.<Object>of(values.toList()).filter(list -> !List.of().equals(list))
        : values.findFirst();
  }

  private Optional<?> typed(JsonNode node, Field field, Consumer<String> mistakes) {
    if (field.type() == Field.Type.OBJECT && !field.parts().isEmpty()) {
      Source inner =
          new Source(
              strategy, things, node.isObject() ? node : Json.tree(Map.of("name", node)), decimal);
      Map<String, Object> object = new LinkedHashMap<>();
      field
          .parts()
          .forEach(
              part ->
                  inner.value(part, mistakes).ifPresent(value -> object.put(part.name(), value)));
      return Optional.of(object).filter(_ -> !object.isEmpty());
    }
    JsonNode plain = node.isObject() ? essence(node, field) : node;
    if (node.isObject()
        && (field.type() == Field.Type.OBJECT
            || (field.type() == Field.Type.ANY && plain.isMissingNode()))) {
      return Optional.of(Json.parse(Redaction.urlsIn(Json.write(node), Redaction.MARK)));
    }
    if (!plain.isValueNode()) {
      return Optional.empty();
    }
    String text =
        Redaction.urlsIn(
            VOCABULARY.matcher(plain.asString().strip()).replaceFirst(""), Redaction.MARK);
    Optional<BigDecimal> number =
        plain.isNumber() ? Optional.of(plain.asDecimal()) : Numbers.first(text, decimal);
    Optional<?> value =
        switch (field.type()) {
          case ANY -> Optional.of(plain.isString() ? text : plain);
          case STRING -> Optional.of(text);
          case NUMBER -> number;
          case INTEGER -> number.filter(whole -> whole.stripTrailingZeros().scale() <= 0);
          case BOOLEAN ->
              Optional.of(YES.matcher(text).matches())
                  .filter(yes -> yes || NO.matcher(text).matches());
          case OBJECT -> Optional.empty();
        };
    if (value.isEmpty()) {
      mistakes.accept(
          "%s: %s is no %s"
              .formatted(field.name(), Text.mention(text), Text.lower(field.type().name())));
    }
    return value;
  }

  /** The one value that stands for a thing: a brand's name, a picture's address. */
  private static JsonNode essence(JsonNode node, Field field) {
    return (field.kind().equals("image")
            ? Stream.of("url", "contentUrl")
            : Stream.of("@value", "value", "ratingValue", "price", "text", "name", "url"))
        .map(node::path)
        .filter(JsonNode::isValueNode)
        .findFirst()
        .orElseGet(MissingNode::getInstance);
  }
}
