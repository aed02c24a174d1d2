package dev.chromecdp.plugin.form.totp;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.eatthepath.otp.TimeBasedOneTimePasswordGenerator;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Masking;
import dev.chromecdp.core.Text;
import java.net.URLDecoder;
import java.security.InvalidKeyException;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.crypto.spec.SecretKeySpec;
import org.apache.commons.codec.binary.Base32;
import org.jspecify.annotations.Nullable;

/**
 * What codes are made from, by RFC 6238.
 *
 * @param secret in base32
 * @param period in seconds
 */
public record Seed(
    String secret, String algorithm, int digits, int period, @Nullable String issuer) {
  /** 80 bits, which is the least that sites give out. */
  private static final int SHORTEST = 16;

  private static final int LONGEST = 1024;

  /** A code must last while the form is sent. */
  private static final Duration MARGIN = Duration.ofSeconds(3);

  /** Reads base32 or an {@code otpauth://} URI. No message repeats any of it. */
  static Seed parse(String typed) {
    String text = typed.replace("\uFEFF", "").strip();
    if (!text.contains("://")) {
      return new Seed(base32(text), "SHA1", 6, 30, null);
    }
    if (!Text.lower(text).startsWith("otpauth://totp/")) {
      throw mistake("the URI does not begin with otpauth://totp/");
    }
    Map<String, String> query = new HashMap<>();
    for (String pair : text.substring(text.indexOf('?') + 1).split("&", -1)) {
      String[] parts = pair.split("=", 2);
      query.put(Text.lower(parts[0]), parts.length == 2 ? decoded(parts[1]) : "");
    }
    return new Seed(
        base32(query.getOrDefault("secret", "")),
        one(query, "algorithm", "SHA1", "SHA(1|256|512)", "SHA1, SHA256 or SHA512"),
        Integer.parseInt(one(query, "digits", "6", "[678]", "6, 7 or 8")),
        Integer.parseInt(one(query, "period", "30", "[1-9]\\d{0,3}", "1 to 9999 seconds")),
        query.get("issuer"));
  }

  /** With its leading zeros. */
  public String codeAt(Instant time) {
    String mac = "Hmac" + algorithm;
    try {
      return new TimeBasedOneTimePasswordGenerator(Duration.ofSeconds(period), digits, mac)
          .generateOneTimePasswordString(
              new SecretKeySpec(new Base32().decode(secret), mac), time, Locale.ROOT);
    } catch (InvalidKeyException e) {
      throw new IllegalStateException(e);
    }
  }

  /** When the code of this moment is replaced. */
  Instant expiry(Instant time) {
    return Instant.ofEpochSecond((time.getEpochSecond() / period + 1) * period);
  }

  /** This moment, or the start of the next period if this one is nearly over. */
  public Instant usableFrom(Instant time) {
    Duration margin = Collections.min(List.of(MARGIN, Duration.ofSeconds(period).dividedBy(2)));
    return time.plus(margin).isAfter(expiry(time)) ? expiry(time) : time;
  }

  @Override
  public String toString() {
    return Masking.MARK;
  }

  private static String base32(String typed) {
    String letters = typed.replaceAll("[\\s\\p{Z}-]", "").replaceFirst("=++$", "");
    if (!letters.matches("[a-zA-Z2-7]*+")) {
      throw mistake("the secret is not base32, which has only letters and the digits 2 to 7");
    }
    if (letters.length() < SHORTEST || letters.length() > LONGEST) {
      throw mistake(
          "the secret has %s, and needs %d to %d"
              .formatted(Text.count(letters.length(), "character"), SHORTEST, LONGEST));
    }
    return letters.toUpperCase(Locale.ROOT);
  }

  private static String one(
      Map<String, String> query, String name, String usual, String pattern, String allowed) {
    String value = query.getOrDefault(name, usual).toUpperCase(Locale.ROOT);
    if (!value.matches(pattern)) {
      throw mistake("the URI's %s must be %s".formatted(name, allowed));
    }
    return value;
  }

  private static String decoded(String text) {
    try {
      return URLDecoder.decode(text, UTF_8);
    } catch (IllegalArgumentException _) {
      return text;
    }
  }

  private static Failure mistake(String message) {
    return Failure.usage(
        message, "give the key that the site shows beside its QR code, or the URI in that code");
  }
}
