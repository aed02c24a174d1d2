package dev.chromecdp.addressing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class LocatorTest {
  @Property(seed = "9")
  void anyJsonIsReadOrIsAUsageError(@ForAll("json") Object value) {
    try {
      assertFalse(((Map<?, ?>) Locator.parse(Json.write(value)).script().get("start")).isEmpty());
    } catch (Failure refusal) {
      assertEquals(ErrorCode.USAGE, refusal.code());
    }
  }

  @Provide
  Arbitrary<Object> json() {
    Arbitrary<Object> leaves =
        Arbitraries.of("button", "exact", "regex", "(", "i", "", 1, -2000, true);
    Arbitrary<String> keys =
        Arbitraries.of(
            "role",
            "css",
            "name",
            "match",
            "value",
            "pattern",
            "flags",
            "has",
            "descendants",
            "frameChain",
            "nth",
            "visible",
            "hasText");
    return Arbitraries.recursive(
        () -> leaves,
        inner ->
            Arbitraries.<Object>oneOf(
                leaves, inner.list().ofMaxSize(2), Arbitraries.maps(keys, inner).ofMaxSize(3)),
        1,
        3);
  }
}
