package dev.chromecdp.repl;

import dev.chromecdp.verbs.Syntax;
import java.util.Objects;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.Widget;
import org.jline.terminal.Terminal;

/** Sets up JLine's line editor. */
final class Editor {
  private Editor() {}

  static LineReader of(
      Terminal terminal, Syntax syntax, LineCompleter completer, Past past, boolean coloured) {
    LineReader reader =
        LineReaderBuilder.builder()
            .terminal(terminal)
            .appName("chrome-cdp")
            .parser(new LineParser())
            .completer(completer)
            .completionMatcher(completer)
            .highlighter(coloured ? new LineHighlighter(syntax) : null)
            .history(past)
            .variable(LineReader.HISTORY_SIZE, Past.KEPT)
            .variable(LineReader.SECONDARY_PROMPT_PATTERN, "%P … ")
            .variable(LineReader.COMPLETION_STYLE_LIST_BACKGROUND, "bg:default")
            .variable(LineReader.COMPLETION_STYLE_STARTING, coloured ? "fg:cyan" : "fg:default")
            .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
            .option(LineReader.Option.CASE_INSENSITIVE_SEARCH, true)
            .option(LineReader.Option.INSERT_TAB, false)
            .build();
    if (coloured) { // Without a colour, a suggestion would pass for what has been typed.
      suggestFromHistory(reader);
    }
    return reader;
  }

  /** Shows the rest of the latest line that began this way, which the right arrow takes. */
  private static void suggestFromHistory(LineReader reader) {
    reader.setAutosuggestion(LineReader.SuggestionType.HISTORY);
    Widget forward = Objects.requireNonNull(reader.getWidgets().get(LineReader.FORWARD_CHAR));
    reader
        .getWidgets()
        .put(
            LineReader.FORWARD_CHAR,
            () -> {
              if (reader.getBuffer().cursor() < reader.getBuffer().length()) {
                return forward.apply();
              }
              reader.getBuffer().write(reader.getTailTip());
              return true;
            });
  }
}
