package dev.chromecdp.plugin.read;

import dev.chromecdp.core.Text;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits text into the words that {@code find} compares. */
final class Words {
  private static final Pattern HUMP = Pattern.compile("(?<=\\p{Ll})(?=\\p{Lu})");
  private static final Pattern ACCENT = Pattern.compile("[\\u0300-\\u036f]");
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}]+|\\p{N}+");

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
    String plain = ACCENT.matcher(Normalizer.normalize(text, Normalizer.Form.NFKD)).replaceAll("");
    List<String> words = new ArrayList<>();
    for (Matcher found = WORD.matcher(Text.lower(HUMP.matcher(plain).replaceAll(" ")));
        found.find(); ) {
      String word = found.group();
      String compound = words.isEmpty() ? null : COMPOUNDS.get(words.getLast() + " " + word);
      if (compound == null) {
        words.add(SPELLINGS.getOrDefault(word, word));
      } else {
        words.set(words.size() - 1, compound);
      }
    }
    return words.isEmpty() && !text.isBlank() ? List.of(text.strip()) : words;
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
    int shared = Arrays.mismatch(sought.toCharArray(), word.toCharArray());
    boolean inflected =
        shared >= 3
            && sought.length() - shared <= (shared == word.length() && shared > 3 ? 3 : 1)
            && shared >= word.length() - 1
            && (shared > 4 || shared == word.length());
    if ((shared == sought.length() && shared > 1) || inflected) {
      return 0.8;
    }
    // Scripts from Thai onwards include those that put no spaces between words.
    return (sought.length() > 3 || first >= 0x0E00) && word.contains(sought) ? 0.6 : 0;
  }
}
