package dev.chromecdp.plugin.read;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.AlphaChars;
import net.jqwik.api.constraints.NotBlank;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RankingTest {
  private static double score(String query, String name, Ranking.Presence presence) {
    return new Ranking(query).score(new Ranking.Traits("button", name, "", "", true, presence));
  }

  @Property(seed = "1")
  void anyWordsScoreFromZeroToOne(@ForAll @NotBlank String query, @ForAll String name) {
    double score = score(query, name, Ranking.Presence.SHOWN);
    assertTrue(score >= 0 && score <= 1, () -> String.valueOf(score));
  }

  @Property(seed = "1")
  void theExactNameBeatsALongerOneAndAHiddenOne(
      @ForAll @AlphaChars @StringLength(min = 1, max = 20) String name) {
    double exact = score(name, name, Ranking.Presence.SHOWN);
    assertTrue(exact > score(name, name + " 7", Ranking.Presence.SHOWN));
    assertTrue(exact > score(name, name, Ranking.Presence.HIDDEN));
  }

  @ParameterizedTest
  @CsvSource({
    "invoices,Invoice,true",
    "sett,Settings,true",
    "github,GitHub,true",
    "保存,変更を保存する,true",
    "410,4102,false",
    "cat,Location,false"
  })
  void wordsMatchInTheirUsualForms(String query, String name, boolean matches) {
    assertEquals(matches, score(query, name, Ranking.Presence.SHOWN) > 0);
  }
}
