package dev.chromecdp.plugin.recipes;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Text;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;

class ResolutionTest {
  @Property(seed = "1")
  void aValueIsNeverReadAgain(
      @ForAll @Chars({'{', '}', 'a', 'b', '$', '\\', '1'}) @StringLength(max = 12) String value) {
    assertEquals(
        "<" + value + "|B>", Placeholders.fill("<{{a}}|{{ b }}>", Map.of("a", value, "b", "B")));
  }

  @Property(seed = "2")
  void aPrintedLineIsReadBackAsItWas(
      @ForAll @Size(max = 5) List<@StringLength(max = 20) String> words) {
    List<String> whole = words.stream().map(word -> word.replace('\uFFFD', '?')).toList();
    assertEquals(whole, SessionLine.parse(Text.printable(Json.write(whole)), 1));
  }

  @Property(seed = "3")
  void anyOtherLineIsAUsageError(
      @ForAll @Chars({'[', ']', '"', ',', '1', '\\', '{', ' '}) @StringLength(max = 8)
          String line) {
    try {
      List<String> words = SessionLine.parse(line, 1);
      assertEquals(Json.parse(line.isBlank() ? "[]" : line), Json.tree(words));
    } catch (Failure failure) {
      assertEquals(ErrorCode.USAGE, failure.code());
    }
  }
}
