package dev.chromecdp.repl;

import dev.chromecdp.core.Text;
import dev.chromecdp.verbs.Completions;
import dev.chromecdp.verbs.Syntax;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jline.reader.Candidate;
import org.jline.reader.Completer;
import org.jline.reader.CompletingParsedLine;
import org.jline.reader.CompletionMatcher;
import org.jline.reader.LineReader;
import org.jline.reader.ParsedLine;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jspecify.annotations.Nullable;

/**
 * Offers JLine the grammar's candidates and the live ones. It matches them too, because an element
 * is found by a part of its name and completes to its ref.
 */
final class LineCompleter implements Completer, CompletionMatcher {
  private final Completions completions;
  private final LiveCandidates live;
  private final Screen screen;
  private String typed = "";
  private List<Candidate> matches = List.of();

  LineCompleter(Syntax syntax, LiveCandidates live, Screen screen) {
    completions = new Completions(syntax);
    this.live = live;
    this.screen = screen;
  }

  @Override
  public void complete(LineReader reader, ParsedLine line, List<Candidate> candidates) {
    List<String> words = line.words();
    Completions.Offer offer = completions.offer(words);
    List<Suggestion> all = new ArrayList<>();
    Stream.of(Builtin.values())
        .filter(builtin -> words.size() == 1 && builtin.word().startsWith(line.word()))
        .forEach(builtin -> all.add(new Suggestion(builtin.word(), builtin.summary, true)));
    // A lone dash asks for the verb's own flags, if it has any.
    boolean ownOnly =
        line.word().equals("-")
            && offer.candidates().stream().anyMatch(each -> each.sort() == Completions.Sort.FLAG);
    offer.candidates().stream()
        .filter(each -> !ownOnly || each.sort() == Completions.Sort.FLAG)
        .forEach(each -> all.add(new Suggestion(each.word(), each.description(), true)));
    live.suggest(offer, line.word().substring(offer.prefix().length()))
        .filter(each -> Styles.oneLine(each.word()).equals(each.word()))
        .forEach(
            each ->
                all.add(
                    new Suggestion(
                        offer.prefix() + each.word(), each.description(), each.whole())));
    if (words.equals(List.of(""))) { // Every verb with its summary would not fit the screen.
      all.replaceAll(each -> new Suggestion(each.word(), "", true));
    }
    int widest =
        all.stream()
            .mapToInt(each -> new AttributedString(each.word()).columnLength())
            .max()
            .orElse(0);
    for (Suggestion each : all) {
      candidates.add(
          new Candidate(
              each.word(),
              label(each, widest),
              null,
              null,
              null,
              null,
              each.whole(),
              candidates.size()));
    }
  }

  /** JLine would set each description against the right edge, far from its word. */
  private String label(Suggestion suggestion, int widest) {
    AttributedStringBuilder label = new AttributedStringBuilder().append(suggestion.word());
    int room = screen.width() - widest - 6;
    if (!suggestion.description().isEmpty() && room >= 8) {
      label.append(" ".repeat(widest + 2 - label.columnLength()));
      label.styled(Styles.FAINT, Text.cut(Styles.oneLine(suggestion.description()), room));
    }
    return screen.encode(label.toAttributedString());
  }

  @Override
  public void compile(
      Map<LineReader.Option, Boolean> options,
      boolean prefix,
      CompletingParsedLine line,
      boolean caseInsensitive,
      int errors,
      String originalGroupName) {
    typed = line.word();
  }

  @Override
  public List<Candidate> matches(List<Candidate> candidates) {
    matches = candidates;
    return new ArrayList<>(candidates);
  }

  @Override
  public @Nullable Candidate exactMatch() {
    return null;
  }

  /** What was typed stays, unless every candidate goes on from it. */
  @Override
  public String getCommonPrefix() {
    String common =
        matches.stream()
            .map(Candidate::value)
            .reduce(
                (a, b) ->
                    a.equals(b)
                        ? a
                        : a.substring(0, Arrays.mismatch(a.toCharArray(), b.toCharArray())))
            .orElse("");
    return common.regionMatches(true, 0, typed, 0, typed.length()) ? common : typed;
  }
}
