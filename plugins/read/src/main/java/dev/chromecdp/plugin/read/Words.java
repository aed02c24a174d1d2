package dev.chromecdp.plugin.read;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Splits text into the words that {@code find} compares. */
final class Words {
  private static final int FIRST_ACCENT = 0x0300;
  private static final int LAST_ACCENT = 0x036F;

  /** Two words that pages also write as one, or in another way. */
  private static final Map<String, String> COMPOUNDS =
      Map.of(
          "sign in",
          "login",
          "log in",
          "login",
          "log on",
          "login",
          "sign out",
          "logout",
          "log out",
          "logout",
          "log off",
          "logout",
          "sign up",
          "signup",
          "e mail",
          "email",
          "check box",
          "checkbox",
          "drop down",
          "dropdown");

  private static final Map<String, String> SPELLINGS =
      Map.of("signin", "login", "logon", "login", "signout", "logout");

  private Words() {}

  /** In lower case and without accents. A text of signs alone, such as "+", is one word. */
  static List<String> of(String text) {
    List<String> words = new ArrayList<>();
    for (String word : split(Normalizer.normalize(text, Normalizer.Form.NFKD))) {
      String compound = words.isEmpty() ? null : COMPOUNDS.get(words.getLast() + " " + word);
      if (compound == null) {
        words.add(SPELLINGS.getOrDefault(word, word));
      } else {
        words.set(words.size() - 1, compound);
      }
    }
    return words.isEmpty() && !text.isBlank() ? List.of(text.strip()) : words;
  }

  /** Whether a page may have the word in other letters, as "sign in" for "login". */
  static boolean hasOtherSpellings(String word) {
    return SPELLINGS.values().stream().anyMatch(word::contains);
  }

  /** At each sign, between letters and digits, and where a capital follows a small letter. */
  private static List<String> split(String text) {
    List<String> words = new ArrayList<>();
    StringBuilder word = new StringBuilder();
    int before = ' ';
    for (int each : (text + " ").codePoints().toArray()) {
      if (each >= FIRST_ACCENT && each <= LAST_ACCENT) {
        continue;
      }
      boolean inWord =
          Character.isAlphabetic(each)
              || Character.isDigit(each)
              || Character.getType(each) == Character.NON_SPACING_MARK;
      boolean turns =
          Character.isDigit(each) != Character.isDigit(before)
              || (Character.isLowerCase(before) && Character.isUpperCase(each));
      if ((!inWord || turns) && !word.isEmpty()) {
        words.add(word.toString());
        word.setLength(0);
      }
      if (inWord) {
        word.appendCodePoint(Character.toLowerCase(each));
      }
      before = each;
    }
    return words;
  }

  /** How well the best of some words answers to one that is sought, from 0 to 1. */
  static double likeness(String sought, List<String> words) {
    double best = 0;
    String before = "";
    for (String word : words) {
      // "github" is two words in "GitHub".
      boolean split =
          sought.length() == before.length() + word.length()
              && sought.startsWith(before)
              && sought.endsWith(word);
      best =
          Math.max(
              best, split && !Character.isDigit(sought.charAt(0)) ? 1 : likeness(sought, word));
      before = word;
    }
    return best;
  }

  private static double likeness(String sought, String word) {
    if (word.equals(sought)) {
      return 1;
    }
    int first = sought.codePointAt(0);
    if (Character.isDigit(first)) {
      return 0;
    }
    int shared = 0;
    while (shared < Math.min(sought.length(), word.length())
        && sought.charAt(shared) == word.charAt(shared)) {
      shared++;
    }
    boolean begins = shared == sought.length() && shared > 1;
    // "tabs" for "tab", "categories" for "category".
    boolean inflected =
        shared == word.length()
            ? shared >= 3 && sought.length() - shared <= (shared > 3 ? 3 : 1)
            : shared > 4 && word.length() - shared <= 3 && sought.length() - shared <= 3;
    if (begins || inflected) {
      return 0.8;
    }
    // Scripts from Thai onwards include those that put no spaces between words.
    return (sought.length() > 3 || first >= 0x0E00) && word.contains(sought) ? 0.6 : 0;
  }
}
