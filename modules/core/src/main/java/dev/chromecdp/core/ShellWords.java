package dev.chromecdp.core;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Text split into commands and words by a shell's rules for quotes and backslashes. Nothing is
 * expanded, and {@code #} makes a comment only before a command, so {@code #id} needs no quotes.
 *
 * @param commands a line break outside quotes ends one; none is empty
 * @param unfinished whether the text ends within quotes, or in a backslash
 */
public record ShellWords(List<List<Word>> commands, boolean unfinished) {
  private static final Pattern PLAIN = Pattern.compile("[\\p{L}\\p{N}_@%+=:,./~-]+");

  /** A word, and where it was written with its quotes. */
  public record Word(String text, int start, int end) {}

  public static ShellWords of(String text) {
    List<List<Word>> commands = new ArrayList<>();
    List<Word> words = new ArrayList<>();
    boolean unfinished = false;
    for (int at = 0; at < text.length(); ) {
      char c = text.charAt(at);
      if (c == '\n' && !words.isEmpty()) {
        commands.add(words);
        words = new ArrayList<>();
      } else if (Character.isWhitespace(c)) {
        at++;
      } else if (text.startsWith("\\\n", at)) {
        at += 2;
      } else if (c == '#' && words.isEmpty()) {
        int end = text.indexOf('\n', at);
        at = end < 0 ? text.length() : end;
      } else {
        unfinished = !readWord(text, at, words);
        at = words.getLast().end();
      }
    }
    if (!words.isEmpty()) {
      commands.add(words);
    }
    return new ShellWords(commands, unfinished);
  }

  /** The words of one command. */
  public static List<String> split(String line) {
    return of(line).commands.stream().flatMap(List::stream).map(Word::text).toList();
  }

  /** As it must be typed to be one word. */
  public static String quote(String word) {
    return PLAIN.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
  }

  /** Adds the word that starts here, and tells whether it is finished. */
  private static boolean readWord(String text, int start, List<Word> words) {
    StringBuilder word = new StringBuilder();
    char open = 0;
    int at = start;
    while (at < text.length() && (open != 0 || !Character.isWhitespace(text.charAt(at)))) {
      char c = text.charAt(at++);
      if (c == '\\' && at == text.length()) {
        open = c;
      } else if (c == '\\'
          && (open == 0 || (open == '"' && "\"\\$`\n".indexOf(text.charAt(at)) >= 0))) {
        char escaped = text.charAt(at++);
        word.append(escaped == '\n' ? "" : String.valueOf(escaped));
      } else if (open == 0 ? c == '\'' || c == '"' : c == open) {
        open = open == 0 ? c : 0;
      } else {
        word.append(c);
      }
    }
    words.add(new Word(word.toString(), start, at));
    return open == 0;
  }
}
