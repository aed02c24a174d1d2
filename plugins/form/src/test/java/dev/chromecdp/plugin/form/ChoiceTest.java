package dev.chromecdp.plugin.form;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.AlphaChars;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class ChoiceTest {
  private static Option option(String label, String value) {
    return new Option(0, label, null, value, "", false, false, null);
  }

  @Property(seed = "1")
  boolean aWholeLabelWinsWhateverItHasInIt(
      @ForAll @Chars({'a', 'B', '>', '/', '('}) @StringLength(min = 1, max = 8) String label) {
    Option meant = option(label, "1");
    return Choice.of(label)
        .whole(List.of(option(label + " too", "2"), option("z", label), meant))
        .equals(List.of(meant));
  }

  @Property(seed = "2")
  boolean anEntryIsSplitAtItsFirstSign(
      @ForAll @AlphaChars @StringLength(min = 1) String label, @ForAll String value) {
    return Entry.parse(label + "=" + value, 1).equals(new Entry(label, value));
  }

  @Test
  void aValueBeatsOnlyLettersWithinAWord() {
    Option states = option("United States", "US");
    Option ten = option("10 items", "1");
    assertEquals(
        List.of(states), Choice.of("US").whole(List.of(option("Australia", "AU"), states)));
    assertEquals(List.of(ten), Choice.of("10").whole(List.of(option("2 items", "10"), ten)));
  }
}
