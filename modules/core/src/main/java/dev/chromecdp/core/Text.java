package dev.chromecdp.core;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CodingErrorAction;
import java.text.BreakIterator;
import java.util.HexFormat;
import java.util.Locale;

/** Makes text from pages and users fit to print. */
public final class Text {
  private Text() {}

  /** At most {@code most} chars, ending in an ellipsis if it was cut. Never splits a character. */
  public static String cut(String text, int most) {
    return text.length() <= most ? text : before(text, Math.max(1, most)) + "…";
  }

  /** At most {@code most} bytes of UTF-8, with nothing added. Never splits a character. */
  public static String cutBytes(String text, int most) {
    CharBuffer rest = CharBuffer.wrap(text);
    if (text.length() * 3L > most) {
      UTF_8
          .newEncoder()
          .onMalformedInput(CodingErrorAction.REPLACE)
          .encode(rest, ByteBuffer.allocate(most), true);
    } else {
      rest.position(text.length());
    }
    return rest.hasRemaining() ? before(text, rest.position() + 1) : text;
  }

  /** The whole characters that end before this offset, less the start of a secret. */
  private static String before(String text, int offset) {
    BreakIterator characters = BreakIterator.getCharacterInstance(Locale.ROOT);
    characters.setText(text.substring(0, Math.min(text.length(), offset + 32)));
    return text.substring(0, Masking.cutAt(text, characters.preceding(offset)));
  }

  /** In double quotes and on one line, so that it cannot pass for the text around it. */
  public static String quote(String text) {
    return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + '"';
  }

  /** Quoted, and short enough for a message. */
  public static String mention(String text) {
    return quote(cut(text, 120));
  }

  /**
   * Spells out, as JSON escapes, the characters that would steer a terminal or reverse what it
   * shows. Line feeds and tabs stay. JSON keeps its meaning.
   */
  public static String printable(String text) {
    StringBuilder safe = new StringBuilder();
    int copied = 0;
    char[] characters = text.toCharArray();
    for (int i = 0; i < characters.length; i++) {
      char c = characters[i];
      if ((c < ' ' || c > '~') && steers(c)) {
        safe.append(text, copied, i).append("\\u").append(HexFormat.of().toHexDigits(c));
        copied = i + 1;
      }
    }
    return copied == 0 ? text : safe.append(text, copied, text.length()).toString();
  }

  /** As text or a quoted attribute of HTML or XML. */
  public static String markup(String text) {
    return printable(text)
        .replaceAll("[\\x{FFFE}\\x{FFFF}\\p{Cs}]", "\uFFFD")
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;");
  }

  private static boolean steers(char c) {
    return (Character.isISOControl(c) && c != '\n' && c != '\t') || c == 0x202D || c == 0x202E;
  }

  public static String lower(String text) {
    return text.toLowerCase(Locale.ROOT);
  }

  public static boolean containsIgnoringCase(String text, String part) {
    return lower(text).contains(lower(part));
  }

  /** "1 tab", "2 tabs". */
  public static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }
}
