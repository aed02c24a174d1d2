package dev.chromecdp.plugin.form;

import dev.chromecdp.addressing.Selector;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.By;
import dev.chromecdp.core.settings.Match;
import dev.chromecdp.core.settings.Settings;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One argument of {@code form}: a field's label, and the value that the field is to have. */
record Entry(String label, String value) {
  /** The message names the argument by its place, as it may hold a password. */
  static Entry parse(String argument, int place) {
    int sign = argument.indexOf('=');
    if (sign < 0 || argument.substring(0, sign).isBlank()) {
      throw Failure.usage(
          "argument %d is not <label>=<value>".formatted(place),
          "quote each pair that has spaces, as in 'Full name=Kari Nordmann'");
    }
    return new Entry(argument.substring(0, sign).strip(), argument.substring(sign + 1));
  }

  /** The state that it asks of a checkbox. */
  boolean checked() {
    return switch (Text.lower(value.strip())) {
      case "true" -> true;
      case "false" -> false;
      default ->
          throw Failure.usage(
              Text.mention(label) + " is a checkbox, which takes true or false",
              "give " + Text.mention(label + "=true"));
    };
  }

  /** The ways to read the label, the strictest first, so that "Name" is not also "Last name". */
  List<Selector> readings(Settings settings) {
    Selector given = Selector.of(label, settings, By.LABEL);
    if (given.by() != By.LABEL || given.match() != null) {
      return List.of(given);
    }
    return List.of(
        read(given, By.LABEL, given.role(), Match.EXACT),
        read(given, By.NAME, given.role(), Match.EXACT),
        read(given, By.NAME, "radiogroup", Match.CONTAINS),
        given,
        read(given, By.NAME, "group", Match.CONTAINS));
  }

  private Selector read(Selector given, By by, @Nullable String role, Match match) {
    return new Selector(by, label, role, match, given.nth(), given.inRow(), given.pierce());
  }
}
