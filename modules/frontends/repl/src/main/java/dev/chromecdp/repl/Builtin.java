package dev.chromecdp.repl;

import dev.chromecdp.core.Text;
import java.util.Optional;
import java.util.stream.Stream;

/** The commands that only the shell has. */
enum Builtin {
  HELP("Show how to use the shell, or with a verb how to use that."),
  SAVE("Write the commands that worked as a recipe of this name."),
  CLEAR("Clear the screen."),
  EXIT("Leave, as Ctrl-D does.");

  final String summary;

  Builtin(String summary) {
    this.summary = summary;
  }

  static Optional<Builtin> named(String word) {
    return word.equals("quit")
        ? Optional.of(EXIT)
        : Stream.of(values()).filter(builtin -> builtin.word().equals(word)).findFirst();
  }

  String word() {
    return Text.lower(name());
  }
}
