package dev.chromecdp.addressing;

import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Regex;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.By;
import dev.chromecdp.core.settings.Match;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.core.settings.Values;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How a user names an element: a text, the way to read it, and what narrows the matches. */
public record Selector(
    By by,
    String text,
    @Nullable String role,
    @Nullable Match match,
    @Nullable Integer nth,
    @Nullable String inRow,
    boolean pierce) {
  private static final Pattern REF = Pattern.compile("@?e(\\d{1,15})");

  /** Fails with a usage error if it could name nothing. */
  public Selector {
    if (text.isBlank()) {
      throw Failure.usage(
          "the selector is empty",
          "give a CSS selector, a ref from snap, or a name with --by name");
    }
    if (by == By.REF && !REF.matcher(text).matches()) {
      throw Failure.usage(
          Text.mention(text) + " is not a ref", "give one as snap shows it, such as e12");
    }
    if (by == By.LOCATOR) {
      var _ = Locator.parse(text);
    } else if (by == By.CELL && match != Match.REGEX && text.strip().endsWith("|")) {
      throw Failure.usage(
          Text.mention(text) + " names no column", "write it as column, or as row|column");
    } else if (match == Match.REGEX) {
      var _ = Regex.of(text);
    }
  }

  /** With all of the command's addressing flags. */
  public static Selector of(String text, Settings settings) {
    return of(text, settings, settings.get(Setting.BY));
  }

  /** For a verb whose own default is not that of {@code --by}. */
  public static Selector of(String text, Settings settings, By usual) {
    By by = mode(text, settings.flag(Setting.BY), usual);
    return new Selector(
        by,
        by == By.LOCATOR ? settings.environment().textOrFile(text) : text,
        settings.flag(Setting.ROLE).map(Selector::role).orElse(null),
        settings.flag(Setting.MATCH).orElse(null),
        settings.flag(Setting.NTH).orElse(null),
        settings.flag(Setting.IN_ROW).orElse(null),
        settings.get(Setting.PIERCE));
  }

  /** For a command's second element, which the flags that narrow the first do not describe. */
  public static Selector plain(String text, Settings settings, @Nullable By by) {
    return new Selector(
        mode(text, Optional.ofNullable(by), settings.get(Setting.BY)),
        text,
        null,
        null,
        null,
        null,
        settings.get(Setting.PIERCE));
  }

  /** A role as the engine spells it. */
  public static String role(String typed) {
    String role = Text.lower(typed).strip();
    return switch (role) {
      case "image" -> "img";
      case "statictext" -> "text";
      default -> role;
    };
  }

  /** As CSS, {@code e12} would name a tag that no page has, so it is a ref without being told. */
  private static By mode(String text, Optional<By> asked, By usual) {
    return REF.matcher(text).matches() && asked.filter(by -> by != By.CSS).isEmpty()
        ? By.REF
        : asked.orElse(usual);
  }

  long refNumber() {
    return Long.parseLong(text.substring(text.indexOf('e') + 1));
  }

  /** Whether it looks into shadow roots and frames. */
  boolean reachesEverywhere() {
    return semantic() || pierce || by == By.SEARCH;
  }

  /** Whether it names what a person sees, so that hidden matches lose and a tie is an error. */
  public boolean semantic() {
    return switch (by) {
      case NAME, TEXT, LABEL, CELL, PLACEHOLDER, ALT, TITLE, TESTID, LOCATOR -> true;
      case CSS, CSS_ALL, ID, REF, XPATH, SEARCH, JSPATH -> false;
    };
  }

  @Override
  public String toString() {
    String what = role == null ? "" : role + " ";
    return (by == By.REF
            ? text
            : what
                + (by == By.CSS || (by == By.NAME && role != null) ? "" : Values.spelling(by) + " ")
                + Text.mention(text))
        + (inRow == null ? "" : " in the row with " + Text.mention(inRow));
  }
}
