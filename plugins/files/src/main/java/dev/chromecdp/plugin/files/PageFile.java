package dev.chromecdp.plugin.files;

import static java.util.stream.Collectors.joining;

import dev.chromecdp.core.Text;
import java.util.List;
import java.util.stream.Stream;

/** A file as a page sees it. */
record PageFile(String name, long size, String type) {
  /** Whether an input's {@code accept} admits it. An entry that HTML ignores is ignored here. */
  boolean fits(String accept) {
    List<String> wanted =
        Stream.of(Text.lower(accept).split(",", -1))
            .map(String::strip)
            .filter(entry -> entry.startsWith(".") || entry.contains("/"))
            .toList();
    return wanted.isEmpty() || wanted.stream().anyMatch(this::is);
  }

  static String names(List<PageFile> files) {
    return files.stream().map(file -> Text.mention(file.name())).collect(joining(", "));
  }

  private boolean is(String entry) {
    if (entry.startsWith(".")) {
      return Text.lower(name).endsWith(entry);
    }
    return entry.equals("*/*")
        || (entry.endsWith("/*")
            ? type.startsWith(entry.substring(0, entry.length() - 1))
            : type.equals(entry));
  }
}
