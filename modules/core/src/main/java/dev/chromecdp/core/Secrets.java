package dev.chromecdp.core;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds credentials in a text of any format, in one pass. It goes by the name that stands before a
 * value and parses nothing else, so a text that is cut, malformed or mixed with prose is no harder.
 */
final class Secrets {
  /** {@code quote} is the offset of a quote to put around the mark to keep JSON valid, or -1. */
  record Span(int start, int end, int quote) {}

  private static final Pattern FIELD =
      Pattern.compile("(?<![\\w.$\\[\\]-])([\\w.$\\[\\]-]++)(?:([\"']?)[ \\t]*+([:=])|>)|[>}]|\\{");
  private static final Pattern SHAPES =
      Pattern.compile(
          "(?<![\\w-])(eyJ[\\w-]{8,}+\\.[\\w.-]*+)|\\bBearer ([\\w.~+/=-]{6,}+)"
              + "|://[^/?#@:\\s\"']*+:([^/?#\\s\"']+)@");
  private static final Pattern HARMLESS = Pattern.compile("true|false|null|undefined");
  private static final Pattern STATUS = Pattern.compile("\\d{1,3}|-\\d+|[A-Z]+_[A-Z_]+");

  private final String text;
  private final List<Span> found = new ArrayList<>();

  // A tag or an object may give a name in one field and its value in another, in either order.
  private boolean namesSecret;
  private @Nullable Span namedValue;

  private Secrets(String text) {
    this.text = text;
  }

  static List<Span> in(String text) {
    Secrets secrets = new Secrets(text);
    Matcher field = FIELD.matcher(text);
    int at = 0;
    while (field.find(at)) {
      at = secrets.read(field);
    }
    secrets.endGroup();
    Matcher shape = SHAPES.matcher(text);
    while (shape.find()) {
      int group = shape.start(1) >= 0 ? 1 : shape.start(2) >= 0 ? 2 : 3;
      secrets.found.add(new Span(shape.start(group), shape.end(group), -1));
    }
    return secrets.found;
  }

  /** Reads one field, and gives the offset at which to go on. */
  private int read(Matcher field) {
    String name = field.group(1);
    char before = field.start() == 0 ? '&' : text.charAt(field.start() - 1);
    if (name == null || field.group(3) == null) {
      endGroup();
      boolean element = name != null && "<:".indexOf(before) >= 0 && Redaction.isSurelySecret(name);
      return element ? withhold(content(field.end())) : field.end();
    }
    boolean quoted = !field.group(2).isEmpty();
    if (before == '/' && !quoted && field.group(3).equals(":")) {
      return field.end(); // A host and its port, or a part of a path.
    }
    boolean parameter = field.group(3).equals("=") && "?&#;".indexOf(before) >= 0;
    if ((quoted || parameter) ? Redaction.isSecretName(name) : Redaction.isSurelySecret(name)) {
      Span value = value(field, before);
      String given = text.substring(value.start(), value.end());
      boolean status = quoted && name.equalsIgnoreCase("code") && STATUS.matcher(given).matches();
      namesSecret |= name.equalsIgnoreCase("key") && Redaction.isSurelySecret(given);
      return status || HARMLESS.matcher(given).matches() ? value.end() : withhold(value);
    }
    switch (Text.lower(name)) {
      case "name", "type" -> {
        Span word = word(field.end());
        String given = text.substring(word.start(), word.end());
        if (Redaction.isSecretName(given) && text.startsWith("; ", field.start() - 2)) {
          return withhold(part(word.end()));
        }
        namesSecret |= Redaction.isSurelySecret(given) || given.equalsIgnoreCase("hidden");
      }
      case "value", "content" -> {
        int start = afterSpace(field.end());
        if (isQuote(start)) {
          namedValue = string(start);
        }
      }
      default -> {}
    }
    return field.end();
  }

  private void endGroup() {
    if (namesSecret && namedValue != null) {
      withhold(namedValue);
    }
    namesSecret = false;
    namedValue = null;
  }

  private int withhold(Span span) {
    if (span.end() > span.start()) {
      found.add(span);
    }
    return span.end();
  }

  private Span value(Matcher field, char before) {
    boolean assigned = field.group(3).equals("=");
    int quote = assigned || field.group(2).isEmpty() ? -1 : field.start(2);
    int start = afterSpace(field.end());
    if (assigned && "?&#;".indexOf(before) >= 0 && !isQuote(field.end())) {
      return new Span(field.end(), until(field.end(), before == '&' ? "&\"\r\n" : "&\" \r\n"), -1);
    }
    if (isQuote(start)) {
      return string(start);
    }
    if (text.startsWith("{", start) || text.startsWith("[", start)) {
      return new Span(start, afterBrackets(start), quote);
    }
    return new Span(start, until(start, assigned ? "&\" \r\n" : ",}\"\r\n"), quote);
  }

  /** What is between the quote at this offset and its partner, or the end of a cut text. */
  private Span string(int open) {
    int at = open + 1;
    while (at < text.length() && text.charAt(at) != text.charAt(open)) {
      at += text.charAt(at) == '\\' ? 2 : 1;
    }
    return new Span(open + 1, Math.min(at, text.length()), -1);
  }

  private int afterBrackets(int open) {
    int depth = 0;
    int at = open;
    do {
      switch (text.charAt(at)) {
        case '{', '[' -> depth++;
        case '}', ']' -> depth--;
        case '"' -> at = string(at).end();
        default -> {}
      }
      at++;
    } while (depth > 0 && at < text.length());
    return Math.min(at, text.length());
  }

  private Span word(int from) {
    int start = afterSpace(from);
    start += isQuote(start) ? 1 : 0;
    return new Span(start, until(start, "\"' ,:=>}\r\n"), -1);
  }

  /** The content of the multipart field whose headers this offset is in. */
  private Span part(int from) {
    int start = Math.min(text.length(), indexOrEnd("\r\n\r\n", from) + 4);
    return new Span(start, indexOrEnd("\r\n--", start), -1);
  }

  private Span content(int from) {
    boolean raw = text.startsWith("<![CDATA[", from);
    return new Span(from, indexOrEnd(raw ? "]]>" : "<", from), -1);
  }

  private int indexOrEnd(String part, int from) {
    int at = text.indexOf(part, from);
    return at < 0 ? text.length() : at;
  }

  private int until(int from, String stops) {
    int at = from;
    while (at < text.length() && stops.indexOf(text.charAt(at)) < 0) {
      at++;
    }
    return at;
  }

  /** A form writes a space as a plus. */
  private int afterSpace(int from) {
    int at = from;
    while (at < text.length() && " \t\r\n+".indexOf(text.charAt(at)) >= 0) {
      at++;
    }
    return at;
  }

  private boolean isQuote(int at) {
    return text.startsWith("\"", at) || text.startsWith("'", at);
  }
}
