package dev.chromecdp.plugin.network;

import dev.chromecdp.core.Failure;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Headers as they are typed: {@code name=value}. No message repeats a value. */
final class HeaderPairs {
  private static final int MOST_BYTES = 64 * 1024;

  private HeaderPairs() {}

  /** Of names that differ only in case, the last value counts. */
  static Map<String, String> parse(List<String> pairs) {
    Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    for (int i = 0; i < pairs.size(); i++) {
      String[] pair = pairs.get(i).split("=", 2);
      if (pair.length < 2 || !pair[0].matches("[\\w!#$%&'*+.^`|~-]+")) {
        throw Failure.usage(
            "header %d is not a name, then =, then a value".formatted(i + 1),
            "write it as X-Name=value, with no colon or space in the name");
      }
      if (pair[1].chars().anyMatch(c -> c < ' ' && c != '\t')) {
        throw Failure.usage(
            "the value of %s has a line break or a control character".formatted(pair[0]),
            "give it on one line");
      }
      headers.put(pair[0], pair[1].strip());
    }
    if (pairs.stream().mapToLong(String::length).sum() > MOST_BYTES) {
      throw Failure.usage("headers may take at most 64 KiB", "give fewer, or shorter ones");
    }
    return headers;
  }
}
