package dev.chromecdp.core;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class ShellWordsTest {
  @Property(seed = "1")
  void quotedWordsReadBack(@ForAll("lines") List<String> words) {
    String line = words.stream().map(ShellWords::quote).collect(joining(" "));
    assertEquals(words, ShellWords.split(line));
    assertFalse(ShellWords.of(line).unfinished());
  }

  @Property(seed = "2")
  void eachWordIsWhereItIsSaidToBe(@ForAll("texts") String text) {
    ShellWords.of(text).commands().stream()
        .flatMap(List::stream)
        .forEach(
            word ->
                assertEquals(
                    List.of("x", word.text()),
                    ShellWords.split("x " + text.substring(word.start(), word.end()))));
  }

  @Provide
  Arbitrary<String> texts() {
    return Arbitraries.strings().withChars("ab'\"\\ \n#$é").ofMaxLength(16);
  }

  @Provide
  Arbitrary<List<String>> lines() {
    return texts().list().ofMaxSize(4);
  }

  @Test
  void quotesAsAShellDoesAndExpandsNothing() {
    assertEquals(
        List.of("fill", "#a", "k=b c", "", "\\d \"$x\"", "a b", "$HOME!*"),
        ShellWords.split("fill #a k='b c' '' \"\\d \\\"\\$x\\\"\" a\\ b \\\n $HOME!*"));
  }

  @Test
  void aLineBreakOutsideQuotesEndsACommand() {
    assertEquals(
        List.of(1, 2),
        ShellWords.of("# it's a note\nsnap\r\n\neval 'a\nb'\n").commands().stream()
            .map(List::size)
            .toList());
    assertTrue(ShellWords.of("eval 'a").unfinished());
    assertTrue(ShellWords.of("eval \\").unfinished());
  }
}
