package dev.chromecdp.capture.console;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/** Spells values on one line as DevTools does, from the previews that come with an event. */
final class Previews {
  private static final Set<String> SELF_DESCRIBING = Set.of("error", "node", "date", "regexp");
  private static final Pattern INDEX = Pattern.compile("\\d{1,9}");

  /** Chrome cuts the middle out of a longer string. */
  private static final int LONGEST_STRING = 100;

  private Previews() {}

  /** An argument of a console call: a {@code RemoteObject}. */
  static String of(JsonNode value) {
    if (value.has("preview") && !SELF_DESCRIBING.contains(text(value, "subtype"))) {
      return object(value.path("preview"));
    }
    if (value.has("description")) {
      return text(value, "description");
    }
    JsonNode plain = value.path("value");
    return plain.isMissingNode()
        ? text(value, "type")
        : plain.isString() ? plain.asString() : plain.toString();
  }

  private static String object(JsonNode preview) {
    String name = text(preview, "description");
    String subtype = text(preview, "subtype");
    if (!text(preview, "type").equals("object")
        || subtype.equals("null")
        || SELF_DESCRIBING.contains(subtype)) {
      return brief(preview, name);
    }
    boolean array = subtype.equals("array") || subtype.equals("typedarray");
    List<String> parts = new ArrayList<>();
    if (preview.has("entries")) {
      for (JsonNode entry : preview.path("entries")) {
        parts.add(
            (entry.has("key") ? object(entry.path("key")) + " => " : "")
                + object(entry.path("value")));
      }
    } else {
      properties(preview, array, parts);
    }
    if (preview.path("overflow").asBoolean(false)) {
      parts.add("…");
    }
    boolean plain = name.equals("Object") || name.startsWith("Array(");
    boolean whole = !preview.path("overflow").asBoolean(false);
    return (plain && (whole || !array) ? "" : name + " ")
        + parts.stream().collect(joining(", ", array ? "[" : "{", array ? "]" : "}"));
  }

  private static void properties(JsonNode preview, boolean array, List<String> parts) {
    boolean typed = text(preview, "subtype").equals("typedarray");
    int next = 0;
    for (JsonNode property : preview.path("properties")) {
      String key = text(property, "name");
      String value =
          property.has("valuePreview")
              ? object(property.path("valuePreview"))
              : brief(property, text(property, "value"));
      if (array && INDEX.matcher(key).matches()) {
        int holes = Integer.parseInt(key) - next;
        if (holes > 0) {
          parts.add(holes == 1 ? "empty" : "empty × " + holes);
        }
        next += holes + 1;
        parts.add(value);
      } else if (key.equals("[[PromiseState]]")) {
        parts.add("<" + text(property, "value") + ">");
      } else if (key.equals("[[PromiseResult]]") && !parts.isEmpty()) {
        String state = parts.removeLast();
        parts.add(state.equals("<pending>") ? state : state + ": " + value);
      } else if (!typed) {
        parts.add(key + ": " + value);
      }
    }
  }

  /** A value inside another, of which Chrome gives only a description. */
  private static String brief(JsonNode value, String description) {
    return switch (text(value, "type")) {
      case "string" -> "'" + withoutOrphan(description).replace("\n", "\\n") + "'";
      case "function" -> "ƒ";
      case "accessor" -> "(...)";
      default -> description.equals("Object") ? "{…}" : description.lines().findFirst().orElse("");
    };
  }

  /** The end of a cut URL may be a credential, whose name is no longer there to tell by. */
  private static String withoutOrphan(String text) {
    int cut = LONGEST_STRING / 2;
    boolean address = text.contains("://") || text.startsWith("/") || text.contains("=");
    return address && text.length() == LONGEST_STRING && text.charAt(cut) == '…'
        ? text.substring(0, cut + 1)
        : text;
  }

  private static String text(JsonNode node, String field) {
    return node.path(field).asString("");
  }
}
