package dev.chromecdp.core;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArraySet;
import tools.jackson.databind.JsonNode;

/**
 * Hides the values that this process knows to be secret, wherever they turn up. {@link Redaction}
 * guesses from names, and can be turned off; this goes by the value, and cannot.
 *
 * <p>The pipeline applies it to all that a command prints, and {@link OutputFile} to the text that
 * it writes, so a verb only has to {@link #add} a value. With none added, each method returns at
 * once.
 */
public final class Masking {
  /** It means nothing in JSON, XML, HTML or CSV, and tells nothing of the length. */
  public static final String MARK = "••••••";

  /** A shorter value could not be told from the text around it. */
  public static final int SHORTEST = 3;

  /** How the name of a variable begins whose value is a secret. */
  public static final String VARIABLE = "CHROME_CDP_SECRET_";

  private static final Set<Needle> NEEDLES = new CopyOnWriteArraySet<>();

  private Masking() {}

  /** Hides the value from now until the process ends. Gives false if it is too short for that. */
  public static boolean add(String secret) {
    List<Needle> forms = Needle.formsOf(secret);
    NEEDLES.addAll(forms);
    return !forms.isEmpty();
  }

  /** Adds the secrets that a caller holds, which an earlier process may have typed. */
  public static void addAll(Environment environment) {
    environment
        .variables()
        .forEach(
            (name, value) -> {
              if (name.startsWith(VARIABLE)) {
                add(value);
              }
            });
  }

  /** Whether there is anything to hide. */
  public static boolean active() {
    return !NEEDLES.isEmpty();
  }

  /** Whether the text has a secret in it. */
  public static boolean finds(String text) {
    return active() && !hidden(text).isEmpty();
  }

  /** The text with a mark for each secret, under whatever layers of URL, JSON and HTML escapes. */
  public static String text(String text) {
    if (!active()) {
      return text;
    }
    BitSet hidden = hidden(text);
    StringBuilder shown = new StringBuilder();
    int copied = 0;
    for (int at = hidden.nextSetBit(0); at >= 0; at = hidden.nextSetBit(copied)) {
      shown.append(text, copied, at).append(MARK);
      copied = hidden.nextClearBit(at);
    }
    return copied == 0 ? text : shown.append(text, copied, text.length()).toString();
  }

  /** As {@link #text}, but JSON and lines of JSON stay valid, and keep their layout. */
  public static String document(String text) {
    return active() && Json.isDocument(text) ? MaskedJson.of(text) : text(text);
  }

  /** The value as JSON, masked: for what is stored, or escaped in a way of its own. */
  public static JsonNode tree(Object value) {
    return active() ? Json.parse(document(Json.write(value))) : Json.tree(value);
  }

  /** As {@link #document} if the content is UTF-8 text. Anything else is left as it is. */
  public static byte[] content(byte[] content) {
    if (!active()) {
      return content;
    }
    try {
      String text = UTF_8.newDecoder().decode(ByteBuffer.wrap(content)).toString();
      return text.indexOf(0) >= 0 ? content : document(text).getBytes(UTF_8);
    } catch (CharacterCodingException _) {
      return content;
    }
  }

  /** Where to cut a text at or before this offset, so that no part of a secret is left. */
  static int cutAt(String text, int offset) {
    if (!active()) {
      return offset;
    }
    int reach = NEEDLES.stream().mapToInt(Needle::reach).max().orElse(0);
    int start = Math.max(0, offset - reach);
    BitSet hidden = hidden(text.substring(start, Math.min(text.length(), offset + reach)));
    return hidden.get(offset - start)
        ? start + hidden.previousClearBit(offset - start) + 1
        : offset;
  }

  private static BitSet hidden(String text) {
    BitSet hidden = new BitSet();
    NEEDLES.forEach(needle -> needle.find(text, hidden::set));
    for (Spelled layer : Spelled.layersUnder(text)) {
      NEEDLES.forEach(
          needle ->
              needle.find(
                  layer.text(),
                  (start, end) -> hidden.set(layer.origin(start), layer.origin(end))));
    }
    if (!hidden.isEmpty()) {
      Needle.EMBEDDED.matcher(text).results().forEach(run -> hidden.clear(run.start(), run.end()));
    }
    return hidden;
  }
}
