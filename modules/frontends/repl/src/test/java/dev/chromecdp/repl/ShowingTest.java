package dev.chromecdp.repl;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.core.Json;
import dev.chromecdp.verbs.pipeline.Reply;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.jline.utils.AttributedString;
import org.junit.jupiter.api.Test;

class ShowingTest {
  @Test
  void aGridIsAlignedByColumnsOfTheScreenAndKeepsItsNote() {
    assertEquals(
        List.of("Name   Sum", "────  ────", "日本  12.5", "b        7", "(only a part)"),
        shown(
            "{'headers':['Name','Sum'],'rows':[['日本','12.5'],['b','7']]}",
            "h\n1\n2\n(only a part)",
            80));
  }

  @Test
  void anyListOfObjectsIsATableThatSaysWhenItIsCut() {
    assertEquals(
        List.of(
            "a  b", "─  ────────────", "x  a long cell…", "(cut to fit; --json gives it whole)"),
        shown("{'things':[{'a':'x','b':'a long cell indeed','c':null}]}", "x", 16));
  }

  @Test
  void theCurrentTabIsMarked() {
    assertEquals(
        "@2 *  CURRENT  T      u",
        shown("{'tabs':[{'idx':2,'id':'CURRENT','title':'T','url':'u'}]}", "x", 80).getLast());
  }

  @Test
  void aListWithDetailsOrTooManyColumnsKeepsItsOwnForm() {
    assertEquals(List.of("GET", "  a: b"), shown("{'requests':[{'url':'u'}]}", "GET\n  a: b", 80));
    assertEquals(List.of("own"), shown("{'l':[{'abcdefg':1,'bcdefgh':2,'cdefghi':3}]}", "own", 16));
  }

  @Test
  void bytesThatAreNotTextStayOffTheTerminal() {
    Answer image = Answer.of(new Reply(0, new byte[] {-119, 'P', 27, 0}, ""));
    assertEquals(
        "✗ 4 bytes cannot be shown on a terminal",
        Showing.lines(image, false, "", 80).getFirst().toString());
  }

  @Property(seed = "1")
  void noCellSteersTheTerminalOrOverflowsIt(
      @ForAll("rows") List<List<String>> rows, @ForAll @IntRange(min = 40, max = 90) int width) {
    for (AttributedString line :
        new Table(List.of("a"), rows, List.of()).lines(width).orElseThrow()) {
      assertTrue(line.columnLength() < width, line::toString);
      assertFalse(line.chars().anyMatch(Character::isISOControl), line::toString);
    }
  }

  @Provide
  Arbitrary<List<List<String>>> rows() {
    return Arbitraries.strings()
        .withChars("a1 日\u0301\033\n\t\r")
        .ofMaxLength(60)
        .list()
        .ofMaxSize(4)
        .list()
        .ofMaxSize(4);
  }

  private static List<String> shown(String result, String text, int width) {
    String envelope =
        Json.write(
            Json.object("ok", true, "result", Json.parse(result.replace('\'', '"')), "text", text));
    return Showing.lines(
            Answer.of(new Reply(0, envelope.getBytes(UTF_8), "")), false, "CURRENT", width)
        .stream()
        .map(AttributedString::toString)
        .toList();
  }
}
