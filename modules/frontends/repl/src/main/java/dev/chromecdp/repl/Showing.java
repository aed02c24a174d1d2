package dev.chromecdp.repl;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.chromecdp.core.Json;
import dev.chromecdp.core.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import tools.jackson.databind.node.ObjectNode;

/** Puts an answer into lines for the terminal. */
final class Showing {
  private static final Pattern REF = Pattern.compile("(?<=^|\\s)e\\d+(?= [a-z])");
  private static final Pattern HINT = Pattern.compile("^  hint: .*");

  private Showing() {}

  static List<AttributedString> lines(Answer answer, boolean json, String currentTab, int width) {
    if (answer.envelope() instanceof ObjectNode envelope) {
      return json
          ? List.of(
              new AttributedString(Text.printable(Json.write(envelope.deepCopy().without("text")))))
          : Stream.concat(
                  found(answer, currentTab, width).stream(), failure(answer.failure()).stream())
              .toList();
    }
    byte[] out = answer.reply().out();
    String text = new String(out, UTF_8);
    return text.contains("\0") || text.contains("\uFFFD")
        ? failure(
            Text.count(out.length, "byte")
                + " cannot be shown on a terminal\n  hint: give -o a path")
        : Text.printable(text + answer.reply().err()).lines().map(AttributedString::new).toList();
  }

  /** A hint's commands are typed here without the program's name. */
  static List<AttributedString> failure(String text) {
    List<AttributedString> lines = new ArrayList<>();
    for (String line : text.lines().toList()) {
      lines.add(
          lines.isEmpty()
              ? new AttributedString("✗ " + line, Styles.BAD)
              : HINT.matcher(line).matches()
                  ? new AttributedString(
                      line.replace("chrome-cdp --help lists", "help lists")
                          .replaceAll("(?<= )chrome-cdp (?=[a-z<])", ""),
                      Styles.FAINT)
                  : withRefs(line));
    }
    return lines;
  }

  private static List<AttributedString> found(Answer answer, String currentTab, int width) {
    List<String> text = answer.found().lines().toList();
    Optional<List<AttributedString>> table =
        Listing.of(answer.result(), text, currentTab).flatMap(listing -> listing.lines(width));
    if (table.isPresent()) {
      return table.get();
    }
    List<AttributedString> lines = new ArrayList<>(text.stream().map(Showing::withRefs).toList());
    if (answer.ok() && answer.result().has("changes") && !lines.isEmpty()) {
      lines.set(
          0,
          new AttributedStringBuilder()
              .styled(Styles.GOOD, "✓ ")
              .append(lines.getFirst())
              .toAttributedString());
    }
    return lines;
  }

  private static AttributedString withRefs(String line) {
    return new AttributedString(line).styleMatches(REF, Styles.REF);
  }
}
