package dev.chromecdp.repl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.verbs.Syntax;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.jline.reader.EOFError;
import org.jline.reader.Parser.ParseContext;
import org.jline.utils.AttributedString;
import org.junit.jupiter.api.Test;

class TypingTest {
  private final LineParser parser = new LineParser();
  private final LineHighlighter highlighter = new LineHighlighter(new Syntax(List.of()));

  @Test
  void pastedLinesAndShorthandsBecomeCommands() {
    assertEquals(
        List.of(
            List.of("click", "#a"),
            List.of("snap", "--help"),
            List.of("journal", "--as-recipe", "x")),
        Typed.all("# note\nchrome-cdp click #a\nhelp snap\n\nsave x\n").stream()
            .map(Typed::arguments)
            .toList());
    assertEquals(
        List.of("eval", "--await", "--", "-f(\"it's\")"),
        Typed.all(" = -f(\"it's\")").getFirst().arguments());
  }

  @Test
  void anOpenQuoteAsksForMoreButCanBeCompleted() {
    String line = "chrome-cdp click 'Add t";
    assertThrows(EOFError.class, () -> parser.parse(line, line.length(), ParseContext.ACCEPT_LINE));
    assertEquals(
        List.of("click", "Add t"),
        parser.parse(line, line.length(), ParseContext.COMPLETE).words());
  }

  @Test
  void aWordThatMeansNothingIsRedOnceItIsFinished() {
    AttributedString shown = highlighter.highlight("--json --jsn --js");
    assertEquals(
        List.of(Styles.FLAG, Styles.BAD, Styles.PLAIN),
        List.of(shown.styleAt(0), shown.styleAt(7), shown.styleAt(13)));
  }

  @Property(seed = "1")
  void anyLineCanBeEditedAtAnyPlace(@ForAll("lines") String line) {
    assertEquals(line, highlighter.highlight(line).toString());
    Typed.all(line).forEach(typed -> assertTrue(!typed.arguments().isEmpty()));
    for (int cursor = 0; cursor <= line.length(); cursor++) {
      var parsed = (LineParser.Cursor) parser.parse(line, cursor, ParseContext.COMPLETE);
      int start = cursor - parsed.rawWordCursor();
      assertTrue(start >= 0 && start + parsed.rawWordLength() <= line.length());
    }
  }

  @Provide
  Arbitrary<String> lines() {
    return Arbitraries.strings().withChars("a-='\"\\ \n#").ofMaxLength(12);
  }
}
