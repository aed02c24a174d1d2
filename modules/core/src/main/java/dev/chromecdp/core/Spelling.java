package dev.chromecdp.core;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Finds what a user probably meant. */
public final class Spelling {
  private static final int LONGEST_COMPARED = 80;

  private Spelling() {}

  /** {@code did you mean "click"?} if a known word is near enough, else {@code otherwise}. */
  public static String suggest(String typed, Collection<String> known, String otherwise) {
    return meant(typed, known)
        .map(word -> "did you mean " + Text.quote(word) + "?")
        .orElse(otherwise);
  }

  /** The known word that is nearest, if it is near enough to be a slip. */
  public static Optional<String> meant(String typed, Collection<String> known) {
    return nearest(typed, known, 1).stream()
        .filter(word -> likeness(typed, word) >= 0.6)
        .findFirst();
  }

  /** Up to {@code most} of the known texts that resemble the typed one, the nearest first. */
  public static List<String> nearest(String typed, Collection<String> known, int most) {
    record Scored(String text, double likeness) {}
    return known.stream()
        .distinct()
        .map(text -> new Scored(text, likeness(typed, text)))
        .filter(scored -> scored.likeness() >= 0.35)
        .sorted(Comparator.comparingDouble(Scored::likeness).reversed())
        .limit(most)
        .map(Scored::text)
        .toList();
  }

  /** From 0 for nothing in common to 1 for the same but for case. */
  private static double likeness(String typed, String known) {
    String a = comparable(typed);
    String b = comparable(known);
    double longer = Math.max(1, Math.max(a.length(), b.length()));
    double shorter = Math.min(a.length(), b.length());
    return shorter > 2 && (a.contains(b) || b.contains(a))
        ? 0.6 + 0.4 * shorter / longer
        : 1 - edits(a, b) / longer;
  }

  private static String comparable(String text) {
    return Text.lower(text.substring(0, Math.min(text.length(), LONGEST_COMPARED)));
  }

  /** Insertions, deletions, changes and swaps of neighbours that turn one text into the other. */
  private static int edits(String a, String b) {
    int[][] cost = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int change = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        cost[i][j] = Math.min(change, 1 + Math.min(cost[i - 1][j], cost[i][j - 1]));
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[a.length()][b.length()];
  }
}
