package dev.chromecdp.capture.net;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.chromecdp.core.Failure;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StatusRangeTest {
  @Property(seed = "5", tries = 200)
  void eachFormMeansWhatItSays(
      @ForAll @IntRange(min = 100, max = 599) int given,
      @ForAll @IntRange(min = 100, max = 599) int actual) {
    assertEquals(actual == given, StatusRange.parse("" + given).contains(actual));
    assertEquals(actual >= given, StatusRange.parse(">=" + given).contains(actual));
    assertEquals(actual < given, StatusRange.parse("<" + given).contains(actual));
    assertEquals(
        actual / 100 != given / 100, StatusRange.parse("!" + given / 100 + "xx").contains(actual));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "ok", "2x", "9xx", "20", "2000", ">=4xx", "!!200"})
  void refusesTheRest(String text) {
    assertThrows(Failure.class, () -> StatusRange.parse(text));
  }
}
