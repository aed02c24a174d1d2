package dev.chromecdp.plugin.meta;

import dev.chromecdp.core.Resources;
import java.util.List;

/** The skills that ship with this build. Only the first has references. */
final class Skills {
  static final String MAIN = "drive-chrome-cdp";
  static final List<String> NAMES = List.of(MAIN, "check-logged-in", "fill-grid-and-confirm");
  static final List<String> REFERENCES =
      List.of("core", "widgets", "errors", "debugging", "scripting");

  private Skills() {}

  static String skill(String name) {
    return read(name + "/SKILL.md");
  }

  static String reference(String name) {
    return read(MAIN + "/references/" + name + ".md");
  }

  private static String read(String path) {
    return Resources.text(Skills.class, "skills/" + path);
  }
}
