package dev.chromecdp.core;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Keeps credentials out of what we print. */
public final class Redaction {
  public static final String MARK = "<redacted>";

  private static final Pattern SECRET_NAME =
      Pattern.compile(
          "token|secret|passw|passphrase|credential|signature|apikey|accesskey|privatekey|sessionid"
              + "|authorization|samlre|assertion|verifier|pwd|jwt|csrf|xsrf|sessid|authcode|cookie$");

  /** Names that hold a credential as a parameter or a key, and are plain words in prose or code. */
  private static final Set<String> SECRET_WORDS =
      Set.of("sig", "code", "key", "auth", "pass", "otp", "sid", "session", "ticket");

  private static final Pattern SECRET_HEADER =
      Pattern.compile("-(auth|key|session)$|authenticat(ion|ed)");
  private static final Pattern SEPARATORS = Pattern.compile("[-_.\\[\\]]|%5[bdf]|%2[de]");
  private static final Pattern PARAMETER = Pattern.compile("([?&#;])([^=?&#;\\s]+)=([^&#;?\\s]*)");
  private static final Pattern PASSWORD = Pattern.compile("(://[^/?#@:\\s]*:)[^/?#\\s]+@");

  private static final Pattern UNBROKEN = Pattern.compile("(?:[^\\s\"'`<>&]++|&(?!quot;))++");

  /** An absolute address, a path with a query, a bare query, or the rest of one after a space. */
  private static final Pattern ADDRESS =
      Pattern.compile("^(?!data:)(?:.*?://|[^?#/]*+/[^?#]*+[?#]|[\\w.%-]*+[?#&](?!&))");

  /** How JSON in a page's script writes an ampersand. */
  private static final String AMPERSAND = "\\u0026";

  private Redaction() {}

  /** Whether a parameter, header or field of this name usually holds a credential. */
  public static boolean isSecretName(String name) {
    String letters = letters(name);
    return SECRET_WORDS.contains(letters) || SECRET_NAME.matcher(letters).find();
  }

  static boolean isSurelySecret(String name) {
    return SECRET_NAME.matcher(letters(name)).find();
  }

  private static String letters(String name) {
    return SEPARATORS.matcher(Text.lower(name)).replaceAll("");
  }

  /** An HTTP header's value: withheld whole if it is a credential, else without those in it. */
  public static String header(String name, String value) {
    String lower = Text.lower(name);
    if (lower.startsWith("access-control-")) {
      return value; // These only name headers, or say whether credentials are allowed.
    }
    return SECRET_HEADER.matcher(lower).find() ? MARK : value(name, url(value));
  }

  /** A stored value: withheld whole if its key names a credential, else as {@link #text} does. */
  public static String value(String key, String value) {
    return isSecretName(key) && !value.isEmpty() ? MARK : text(value);
  }

  /**
   * Withholds the credentials in a body, a log line or any other text, and leaves the rest exactly
   * as it was: fields of JSON, forms, multipart, XML and HTML, parameters of URLs, and bearer and
   * web tokens, however they are nested and escaped. The text may be cut. Takes linear time.
   */
  public static String text(String given) {
    String text =
        Masking.document(given); // Withholding a part of a secret would hide it from that.
    BitSet hidden = new BitSet();
    Map<Integer, String> quotes = new HashMap<>();
    Spelled layer = Spelled.of(text);
    for (int depth = 0; depth < Spelled.LAYERS; depth++) {
      for (Secrets.Span span : Secrets.in(layer.text())) {
        int start = layer.origin(span.start());
        hidden.set(start, layer.origin(span.end()));
        if (span.quote() >= 0) {
          quotes.put(
              start, text.substring(layer.origin(span.quote()), layer.origin(span.quote() + 1)));
        }
      }
      Spelled inner = layer.unescaped(hidden);
      if (inner.text().length() == layer.text().length()) {
        break;
      }
      layer = inner;
    }
    StringBuilder shown = new StringBuilder();
    int copied = 0;
    for (int at = hidden.nextSetBit(0); at >= 0; at = hidden.nextSetBit(copied)) {
      String quote = quotes.getOrDefault(at, "");
      shown.append(text, copied, at).append(quote).append(MARK).append(quote);
      copied = hidden.nextClearBit(at);
    }
    return shown.append(text, copied, text.length()).toString();
  }

  /** Withholds a URL's password, and the credentials in its query and its fragment. */
  public static String url(String given) {
    String url = Masking.text(given);
    String text = url.indexOf('@') < 0 ? url : PASSWORD.matcher(url).replaceAll("$1" + MARK + "@");
    return text.indexOf('=') < 0
        ? text
        : PARAMETER
            .matcher(text)
            .replaceAll(
                found -> holdsSecret(found.group(2), found.group(3)) ? "$1$2=" + MARK : "$0");
  }

  /** As {@link #url} for each address in markup or an attribute, with this in place of the mark. */
  public static String urlsIn(String markup, String mark) {
    return UNBROKEN
        .matcher(markup)
        .replaceAll(
            found -> {
              String word = found.group();
              if (!ADDRESS.matcher(word).lookingAt()) {
                return "$0";
              }
              String shown = url(word.replace(AMPERSAND, "&<;")).replace("&<;", AMPERSAND);
              return Matcher.quoteReplacement(shown.replace(MARK, mark));
            });
  }

  /** A value may itself be an encoded URL with a credential in it, as a redirect address is. */
  private static boolean holdsSecret(String name, String value) {
    String decoded =
        Text.lower(value)
            .replace("%3f", "?")
            .replace("%26", "&")
            .replace("%23", "#")
            .replace("%3d", "=");
    return !value.isEmpty()
        && (isSecretName(name)
            || ((value.contains("%22") || value.contains("%25")) && !text(value).equals(value))
            || PARAMETER
                .matcher(decoded)
                .results()
                .anyMatch(inner -> isSecretName(inner.group(2))));
  }
}
