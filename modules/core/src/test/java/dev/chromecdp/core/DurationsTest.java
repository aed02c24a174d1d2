package dev.chromecdp.core;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DurationsTest {
  @Property(seed = "1")
  void whatIsWrittenReadsBack(
      @ForAll @LongRange(max = 365L * 24 * 3600 * 1_000_000_000) long nanos) {
    Duration duration = Duration.ofNanos(nanos);
    assertEquals(duration, Durations.parse(Durations.format(duration)));
  }

  @Property(seed = "2")
  void anyTextIsReadOrRefusedWithAReason(@ForAll("nearMisses") String text) {
    try {
      assertFalse(Durations.parse(text).isNegative());
    } catch (IllegalArgumentException refusal) {
      assertTrue(refusal.getMessage().matches("expected.*|the longest.*"), refusal.getMessage());
    }
  }

  @Provide
  Arbitrary<String> nearMisses() {
    return Arbitraries.strings().withChars("0123456789.smhun- ").ofMaxLength(24);
  }

  @ParameterizedTest
  @CsvSource({"90s,1m30s", "0.5s,500ms", "1500ms,1.5s", "1h,1h0m0s", "0,0s"})
  void hasOneSpelling(String typed, String spelled) {
    assertEquals(spelled, Durations.format(Durations.parse(typed)));
  }
}
