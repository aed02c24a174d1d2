package dev.chromecdp.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.chromecdp.verbs.Completions;
import dev.chromecdp.verbs.pipeline.Registry;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompletionsTest {
  private static final Completions COMPLETIONS =
      new Completions(List.copyOf(Registry.load().entries()));

  /** The word being typed ends at the underscore. */
  @ParameterizedTest
  @CsvSource({
    "cli_, click, ''",
    "--timeout 1s cook_, cookie, ''",
    "help cookie s_, set, ''",
    "storage local g_, get, ''",
    "ls --tit_, --title, ''",
    "click --pie_, --pierce, ''",
    "click --by css_, css css-all, <how>",
    "click --by=na_, --by=name, <how>",
    "click --button m_, middle, <button>",
    "click --json _, '', <selector>",
    "fill e1 -- --b_, '', <value>",
    "--target _, '', <tab>"
  })
  void offersWhatTheGrammarAllows(String line, String candidates, String label) {
    Completions.Offer offer = COMPLETIONS.offer(List.of(line.replace("_", "").split(" ", -1)));
    assertEquals(
        candidates,
        String.join(" ", offer.candidates().stream().map(Completions.Candidate::word).toList()));
    assertEquals(label, offer.label());
  }
}
