package dev.chromecdp.plugin.observe;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;

import dev.chromecdp.capture.Picture;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import java.util.List;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;

class ParsingTest {
  @Property(tries = 100, seed = "1")
  void numbersComeBackInTheirUnits(
      @ForAll @IntRange(min = 1, max = 200) int a, @ForAll @IntRange(min = 1, max = 200) int b) {
    assertEquals(new Paper(a, b), Paper.parse(" %sX%s ".formatted(a, b)));
    assertEquals(
        new Margins(a, b, a, b),
        Margins.parse("%s, %sin,%sPX,%s pt".formatted(a, b, a * 96, b * 72)));
    assertEquals(
        "%s-%s,%s-".formatted(a, a + b, b),
        PageRanges.parse("%s - %s, %s-".formatted(a, a + b, b)).text());
    assertEquals(a * 1_000_000L, Sizes.parse(a + "MB"));
    assertEquals(a * 1024L, Sizes.parse(a + " kib"));
  }

  @Property(tries = 500, seed = "1")
  void anyTextIsReadOrRefusedAsUsage(
      @ForAll @Chars({'0', '1', '9', '.', ',', '-', 'x', 'a', 'm', ' '}) @StringLength(max = 12)
          String text) {
    for (Function<String, ?> parser :
        List.<Function<String, ?>>of(
            Paper::parse, Margins::parse, PageRanges::parse, Sizes::parse, Picture.Clip::parse)) {
      try {
        assertNotNull(Flags.parse("--flag", text, parser));
      } catch (Failure failure) {
        assertEquals(ErrorCode.USAGE, failure.code());
      }
    }
  }
}
