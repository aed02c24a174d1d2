package dev.chromecdp.repl;

import dev.chromecdp.core.ShellWords;
import dev.chromecdp.core.Text;
import dev.chromecdp.verbs.Syntax;
import java.util.List;
import org.jline.reader.Highlighter;
import org.jline.reader.LineReader;
import org.jline.reader.impl.DefaultHighlighter;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/** Colours each word by what the verb's grammar makes of it, so that a slip shows before Enter. */
final class LineHighlighter implements Highlighter {
  private final Syntax syntax;
  private final Highlighter plain = new DefaultHighlighter();

  LineHighlighter(Syntax syntax) {
    this.syntax = syntax;
  }

  @Override
  public AttributedString highlight(LineReader reader, String line) {
    // JLine's own marks what a search has found, and spells out control characters.
    return reader.getSearchTerm() != null
            || Typed.isScript(line)
            || !Text.printable(line).equals(line)
        ? plain.highlight(reader, line)
        : highlight(line);
  }

  AttributedString highlight(String line) {
    AttributedStringBuilder shown = new AttributedStringBuilder();
    for (List<ShellWords.Word> command : ShellWords.of(line).commands()) {
      List<ShellWords.Word> words = Typed.withoutProgram(command);
      List<Syntax.Word> read = syntax.read(Typed.texts(words)).words();
      boolean builtin = !words.isEmpty() && Builtin.named(words.getFirst().text()).isPresent();
      for (int i = 0; i < words.size(); i++) {
        ShellWords.Word word = words.get(i);
        String written = line.substring(word.start(), word.end());
        shown.styled(Styles.FAINT, line.substring(shown.length(), word.start()));
        shown.styled(
            builtin
                ? (i == 0 ? Styles.STRONG : Styles.PLAIN)
                : style(read.get(i), written, word.end() == line.length()),
            written);
      }
    }
    return shown.styled(Styles.FAINT, line.substring(shown.length())).toAttributedString();
  }

  private static AttributedStyle style(Syntax.Word word, String written, boolean beingTyped) {
    return switch (word.kind()) {
      case VERB -> Styles.STRONG;
      case FLAG -> Styles.FLAG;
      case STRAY -> beingTyped ? Styles.PLAIN : Styles.BAD;
      case VALUE ->
          written.contains(Withholding.MARK)
              ? Styles.BAD
              : written.matches("e\\d+|@\\d+")
                  ? Styles.REF
                  : written.equals(word.text()) ? Styles.PLAIN : Styles.QUOTED;
    };
  }
}
