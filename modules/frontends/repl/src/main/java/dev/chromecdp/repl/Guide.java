package dev.chromecdp.repl;

import dev.chromecdp.core.Product;
import dev.chromecdp.core.Resources;
import java.util.List;
import java.util.stream.Stream;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;

/** What the shell says of itself. */
final class Guide {
  private Guide() {}

  static AttributedString greeting() {
    return new AttributedStringBuilder()
        .styled(Styles.STRONG, "chrome-cdp " + Product.VERSION)
        .styled(Styles.FAINT, "  Try list, open <url> and snap. Tab completes; help says more.")
        .toAttributedString();
  }

  static Stream<AttributedString> help(List<String> verbs, int width) {
    int column = verbs.stream().mapToInt(String::length).max().orElse(0) + 2;
    return Stream.concat(
        Resources.text(Guide.class, "guide.txt")
            .lines()
            .map(
                line ->
                    new AttributedString(
                        line, line.startsWith(" ") ? Styles.PLAIN : Styles.STRONG)),
        verbs.stream()
            .map(verb -> verb + " ".repeat(column - verb.length()))
            .gather(java.util.stream.Gatherers.windowFixed(Math.max(1, (width - 2) / column)))
            .map(row -> new AttributedString("  " + String.join("", row).stripTrailing())));
  }
}
