package dev.chromecdp.core;

import java.util.regex.Pattern;

/** Keeps credentials out of what we print. */
public final class Redaction {
  public static final String MARK = "<redacted>";

  private static final Pattern SECRET_NAME =
      Pattern.compile(
          "token|secret|passw|passphrase|credential|signature|apikey|accesskey|privatekey|sessionid"
              + "|authorization|samlre|assertion|verifier"
              + "|^(sig|code|key|auth|pwd|pass|jwt|otp|sid|session|sessid|phpsessid|ticket|authcode)$");
  private static final Pattern SEPARATORS = Pattern.compile("[-_.\\[\\]]|%5[bdf]|%2[de]");
  private static final Pattern PARAMETER = Pattern.compile("([?&#;])([^=?&#;\\s]+)=([^&#;?\\s]*)");
  private static final Pattern PASSWORD = Pattern.compile("(://[^/?#@:\\s]*:)[^/?#\\s]+@");

  private Redaction() {}

  /** Whether a parameter, header or field of this name usually holds a credential. */
  public static boolean isSecretName(String name) {
    return SECRET_NAME.matcher(SEPARATORS.matcher(Text.lower(name)).replaceAll("")).find();
  }

  /** Withholds a URL's password, and the credentials in its query and its fragment. */
  public static String url(String url) {
    String text = url.indexOf('@') < 0 ? url : PASSWORD.matcher(url).replaceAll("$1" + MARK + "@");
    return text.indexOf('=') < 0
        ? text
        : PARAMETER
            .matcher(text)
            .replaceAll(
                found -> holdsSecret(found.group(2), found.group(3)) ? "$1$2=" + MARK : "$0");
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
            || PARAMETER
                .matcher(decoded)
                .results()
                .anyMatch(inner -> isSecretName(inner.group(2))));
  }
}
