package dev.chromecdp.capture.console;

import java.util.Iterator;
import tools.jackson.databind.JsonNode;

/** Makes one text of a console call's arguments, of which the first may be a format. */
final class Format {
  private Format() {}

  /** V8 has already converted each argument to the type that its specifier asks for. */
  static String of(JsonNode arguments) {
    Iterator<JsonNode> rest = arguments.iterator();
    if (!rest.hasNext()) {
      return "";
    }
    JsonNode first = rest.next();
    StringBuilder text = new StringBuilder();
    if (first.path("type").asString("").equals("string") && rest.hasNext()) {
      substitute(Previews.of(first), rest, text);
    } else {
      text.append(Previews.of(first));
    }
    rest.forEachRemaining(argument -> text.append(' ').append(Previews.of(argument)));
    return text.toString();
  }

  private static void substitute(String format, Iterator<JsonNode> arguments, StringBuilder text) {
    int at = 0;
    while (at < format.length()) {
      char letter = format.charAt(at++);
      char specifier = letter == '%' && at < format.length() ? format.charAt(at) : ' ';
      if (specifier == '%') {
        text.append('%');
        at++;
      } else if ("sdifoOc".indexOf(specifier) >= 0 && arguments.hasNext()) {
        JsonNode argument = arguments.next();
        text.append(specifier == 'c' ? "" : Previews.of(argument)); // %c is a style.
        at++;
      } else {
        text.append(letter);
      }
    }
  }
}
