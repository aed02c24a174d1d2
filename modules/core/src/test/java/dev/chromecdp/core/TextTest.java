package dev.chromecdp.core;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

class TextTest {
  @Property(seed = "3")
  void aCutSplitsNoCharacter(
      @ForAll("characters") List<String> characters,
      @ForAll @IntRange(min = 1, max = 40) int most) {
    String cut = Text.cut(String.join("", characters), most);
    assertTrue(cut.length() <= most, cut);
    assertTrue(
        IntStream.rangeClosed(0, characters.size())
            .mapToObj(count -> String.join("", characters.subList(0, count)))
            .anyMatch(cut.replace("…", "")::equals),
        cut);
  }

  @Property(seed = "10")
  void aCutInBytesKeepsAllThatFits(
      @ForAll("characters") List<String> characters,
      @ForAll @IntRange(min = 1, max = 60) int most) {
    String longest =
        IntStream.rangeClosed(0, characters.size())
            .mapToObj(count -> String.join("", characters.subList(0, count)))
            .filter(start -> start.getBytes(UTF_8).length <= most)
            .toList()
            .getLast();
    assertEquals(longest, Text.cutBytes(String.join("", characters), most));
  }

  @Property(seed = "4")
  void printableJsonMeansTheSameAndSteersNoTerminal(@ForAll String text) {
    String printed = Text.printable(Json.write(text + "\u009b\u001b"));
    assertEquals(text + "\u009b\u001b", Json.parse(printed).asString());
    assertTrue(printed.chars().noneMatch(Character::isISOControl));
  }

  @Provide
  Arbitrary<List<String>> characters() {
    return Arbitraries.of("a", " ", "e\u0301", "東", "😀", "👩‍🔧", "🇳🇴").list().ofMaxSize(20);
  }
}
