package dev.chromecdp.targeting;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.chromecdp.core.Environment;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import java.nio.file.Path;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AddressTest {
  private static final Environment ENVIRONMENT = new Environment(Path.of("/site"), Map.of());

  @ParameterizedTest
  @CsvSource({
    "example.com/a?b, https://example.com/a?b",
    "example.com:443, https://example.com:443",
    "localhost:3000, http://localhost:3000",
    "192.168.0.1/admin, http://192.168.0.1/admin",
    "[::1]:80, http://[::1]:80",
    "about:blank, about:blank",
    "./a b.html, file:///site/a%20b.html"
  })
  void getsTheSchemeThatAPersonMeans(String typed, String url) {
    assertEquals(url, Address.complete(typed, ENVIRONMENT));
  }

  @Property(seed = "8")
  void completingTwiceChangesNothing(@ForAll("typed") String typed) {
    try {
      String url = Address.complete(typed, ENVIRONMENT);
      assertEquals(url, Address.complete(url, ENVIRONMENT));
    } catch (Failure refusal) {
      assertEquals(ErrorCode.USAGE, refusal.code());
    }
  }

  @Provide
  Arbitrary<String> typed() {
    return Arbitraries.strings().withChars("ab1.:/[]? \t~").ofMaxLength(12);
  }
}
