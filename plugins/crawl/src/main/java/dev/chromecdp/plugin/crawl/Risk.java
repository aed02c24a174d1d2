package dev.chromecdp.plugin.crawl;

import dev.chromecdp.core.Text;
import java.util.regex.Pattern;

/** Tells the links that would sign the user out or delete something, on sites that let a link. */
final class Risk {
  private static final String LEAVE =
      "(log|sign) ?(out|off)|end ?session|abmelden|d[eé]connexion|cerrar sesi[oó]n";
  private static final String DESTROY =
      "delete|del|remove|destroy|trash|purge|revoke|deactivate|unsubscribe|cancel";

  /** With a word or two beside it. More make a title, as in {@code how-to-delete-a-file}. */
  private static final Pattern PART =
      Pattern.compile(
          "(\\S+ ){0,2}(%s)( \\S+){0,2}|(%2$s)( \\S+)?|\\S+ (%2$s)".formatted(LEAVE, DESTROY));

  private static final Pattern LABEL =
      Pattern.compile(
          "(%s)( \\S+){0,3}|(log|sign) me out|(%s)( (my|this|all))?( \\S+)?"
              .formatted(LEAVE, DESTROY));
  private static final Pattern PARTS =
      Pattern.compile("(\\.(php|aspx?|jsp|do|action|cgi|html?))?([/?&=;#]|$)");
  private static final Pattern GAP = Pattern.compile("[^\\p{L}\\p{N}]+|(?<=\\p{Ll})(?=\\p{Lu})");

  private Risk() {}

  static boolean inAddress(String url) {
    return PARTS
        .splitAsStream(Urls.decoded(Urls.path(url)))
        .anyMatch(part -> PART.matcher(words(part)).matches());
  }

  static boolean inLabel(String text) {
    return LABEL.matcher(words(text)).matches();
  }

  private static String words(String text) {
    return Text.lower(GAP.matcher(text).replaceAll(" ")).strip();
  }
}
