package dev.chromecdp.capture.console;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.core.Json;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;

class FormatTest {
  @Property(seed = "1", tries = 200)
  void anArgumentIsNeverReadAsAFormat(@ForAll @Chars({'%', 's', 'c', 'x'}) String text) {
    assertEquals(text, format(text));
    assertEquals("<" + text + "> end", format("<%s>", text, "end"));
  }

  @Property(seed = "1", tries = 200)
  void noFormatLosesAnArgumentThatIsNoStyle(@ForAll @Chars({'%', 's', 'o', 'x'}) String format) {
    assertTrue(format(format, "A", "B").matches(".*A.*B.*"));
  }

  private static String format(String... arguments) {
    return Format.of(
        Json.tree(
            Stream.of(arguments).map(it -> Json.object("type", "string", "value", it)).toList()));
  }
}
