package dev.chromecdp.plugin.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.regex.Pattern;

/** Makes a name that a site suggests safe to create in the caller's folder. */
final class FileName {
  /** File systems take 255 bytes, and a number may be added. */
  private static final int MOST_BYTES = 200;

  private static final Pattern UNFIT =
      Pattern.compile("[/\\\\:*?\"<>|\\p{Cc}\\p{Cf}\\p{Cs}\\p{Zl}\\p{Zp}]");

  /** A leading dot hides a file, and a dash makes it a flag. Windows drops what trails. */
  private static final Pattern EDGES = Pattern.compile("^[.\\-~ ]+|[. ]+$");

  private static final Pattern DEVICE =
      Pattern.compile("(?i)^(?=(con|prn|aux|nul|com\\d|lpt\\d)(\\.|$))");

  private FileName() {}

  static String plain(String suggested) {
    String name = trimmed(shortened(trimmed(UNFIT.matcher(suggested).replaceAll("_"))));
    return name.isEmpty() ? "download" : DEVICE.matcher(name).replaceFirst("_");
  }

  private static String trimmed(String name) {
    return EDGES.matcher(name).replaceAll("");
  }

  /** It keeps its extension. */
  private static String shortened(String name) {
    int dot = name.lastIndexOf('.');
    String extension = dot > 0 && name.length() - dot <= 16 ? name.substring(dot) : "";
    int end = name.length() - extension.length();
    while ((name.substring(0, end) + extension).getBytes(UTF_8).length > MOST_BYTES) {
      end = name.offsetByCodePoints(end, -1);
    }
    return name.substring(0, end) + extension;
  }
}
