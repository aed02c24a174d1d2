package dev.chromecdp.mcp.tools;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Set;

/** Shortens the help of the usual tools' arguments, which every conversation pays for. */
final class Brevity {

  /** Their names say enough, or the server's instructions say it once. */
  private static final Set<String> EVIDENT =
      Set.of(
          ("append back body clear delay depth dx dy fail_on_match failed foreground forward"
                  + " full_page headers height inner limit markdown method min_chars min_score"
                  + " modifiers no_redact only_errors padding pierce quality reload repeat role"
                  + " since target timeout wait_text width xhr")
              .split(" "));

  private static final Map<String, String> SHORTER =
      Map.of(
          "selector", "Ref or CSS",
          "by", "css, name, text, label...",
          "nth", "From 1",
          "in_row", "Row's text",
          "at", "x,y",
          "keys", "As Enter, or ctrl+a Delete",
          "output", "Save it to this new file too",
          "compare", "A baseline PNG",
          "annotate", "Number the controls, with refs");

  private Brevity() {}

  /** The argument with a first sentence for its help, or none. */
  static Argument of(Argument argument) {
    String name = argument.name();
    String help = argument.description();
    if (name.equals("by")) {
      return argument.described(requireNonNull(SHORTER.get(name)), List.of(), argument.type());
    }
    String sentence = help.replaceFirst("\\.(?: [A-Z].*)?$", "");
    String brief =
        EVIDENT.contains(name) || !argument.choices().isEmpty() || help.startsWith("Afterwards")
            ? ""
            : SHORTER.getOrDefault(name, sentence);
    return argument.described(brief, argument.choices(), argument.type());
  }
}
