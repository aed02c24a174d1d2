package dev.chromecdp.repl;

import dev.chromecdp.core.ShellWords;
import java.util.ArrayList;
import java.util.List;
import org.jline.reader.CompletingParsedLine;
import org.jline.reader.EOFError;
import org.jline.reader.ParsedLine;
import org.jline.reader.Parser;

/** Tells JLine when a line is finished, and which word the cursor is in. */
final class LineParser implements Parser {
  /** {@code words} are those of the cursor's command, as far as the cursor. */
  record Cursor(String line, int cursor, List<String> words, int rawWordCursor, int rawWordLength)
      implements CompletingParsedLine {
    @Override
    public String word() {
      return words.getLast();
    }

    @Override
    public int wordCursor() {
      return word().length();
    }

    @Override
    public int wordIndex() {
      return words.size() - 1;
    }

    /** The start that candidates have in common leaves its quote open, to be typed on. */
    @Override
    public CharSequence escape(CharSequence candidate, boolean complete) {
      String quoted = ShellWords.quote(candidate.toString());
      return !complete && quoted.endsWith("'") ? quoted.substring(0, quoted.length() - 1) : quoted;
    }
  }

  @Override
  public ParsedLine parse(String line, int cursor, ParseContext context) {
    if (context == ParseContext.ACCEPT_LINE
        && !Typed.isScript(line)
        && ShellWords.of(line).unfinished()) {
      throw new EOFError(-1, -1, "a quote is open", "quote");
    }
    // A letter at the cursor makes the word there the last, even if none has been begun.
    List<List<ShellWords.Word>> commands =
        ShellWords.of(line.substring(0, cursor) + "x").commands();
    if (Typed.isScript(line)
        || commands.isEmpty()
        || commands.getLast().getLast().end() <= cursor) {
      return new Cursor(line, cursor, List.of("#", ""), 0, 0); // Script and comments have no words.
    }
    ShellWords.Word last = commands.getLast().getLast();
    List<String> words =
        new ArrayList<>(
            Typed.texts(
                Typed.withoutProgram(
                    commands.getLast().subList(0, commands.getLast().size() - 1))));
    words.add(last.text().substring(0, last.text().length() - 1));
    ShellWords whole = ShellWords.of(line);
    int end =
        whole.commands().stream()
            .flatMap(List::stream)
            .filter(word -> word.start() == last.start() && !whole.unfinished())
            .mapToInt(ShellWords.Word::end)
            .findFirst()
            .orElse(cursor);
    return new Cursor(
        line, cursor, words, cursor - last.start(), Math.max(end, cursor) - last.start());
  }

  @Override
  public boolean isEscapeChar(char c) {
    return false;
  }
}
