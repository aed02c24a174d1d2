package dev.chromecdp.addressing.input;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class ParsingTest {
  @Property(seed = "5")
  void aPointSurvivesItsSpelling(@ForAll short x, @ForAll short y) {
    Point point = new Point(x / 4.0, y * 10);
    assertEquals(point, Point.parse(point.toString()));
  }

  @Property(seed = "5")
  void anyKeysAreAUsageErrorOrSurviveTheirSpelling(@ForAll("specs") String spec) {
    List<Stroke> strokes;
    try {
      strokes = Stroke.sequence(spec);
    } catch (Failure failure) {
      assertEquals(ErrorCode.USAGE, failure.code());
      return;
    }
    assertEquals(strokes, strokes.stream().map(stroke -> Stroke.parse(stroke.toString())).toList());
  }

  @Property(seed = "5")
  void strokesTypeTheirText(@ForAll String any) {
    String text = any.replaceAll("\\p{Cc}", "");
    assertEquals(text, Stroke.typing(text).stream().map(Stroke::text).collect(joining()));
  }

  @Provide
  Arbitrary<String> specs() {
    return Arbitraries.of(
            "ctrl+", "shift+", "meta+", "Alt+", "+", " ", "a", "Z", "1", "?", "é", "😀", "esc",
            "F2", "space", "\u001b")
        .list()
        .ofMaxSize(4)
        .map(parts -> String.join("", parts));
  }
}
