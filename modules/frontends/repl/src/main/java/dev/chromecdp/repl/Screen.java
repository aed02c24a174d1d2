package dev.chromecdp.repl;

import dev.chromecdp.verbs.pipeline.Live;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.Terminal;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;
import org.jspecify.annotations.Nullable;

/** The terminal while a command has it: for what it streams, what it asks, and Ctrl-C. */
final class Screen implements Live {
  private final Terminal terminal;
  private final boolean coloured;

  /** Keeps no history, since what a command reads is not a command. */
  private final LineReader answers;

  private volatile boolean streaming;
  private volatile boolean cancelled;

  /** What is on the cursor's line, which is the question if the command then reads. */
  private volatile String unended = "";

  Screen(Terminal terminal, boolean coloured) {
    this.terminal = terminal;
    this.coloured = coloured;
    answers =
        LineReaderBuilder.builder()
            .terminal(terminal)
            .variable(LineReader.DISABLE_HISTORY, true)
            .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
            .option(LineReader.Option.BRACKETED_PASTE, false)
            .build();
    terminal.handle(Terminal.Signal.INT, _ -> {});
  }

  /** Runs a command until it ends or Ctrl-C cancels it. */
  Answer attend(Supplier<Answer> command) {
    streaming = false;
    cancelled = false;
    CompletableFuture<Answer> answer = new CompletableFuture<>();
    Thread thread =
        Thread.ofVirtual()
            .uncaughtExceptionHandler((_, fault) -> answer.completeExceptionally(fault))
            .start(() -> answer.complete(command.get()));
    Terminal.SignalHandler idle =
        terminal.handle(
            Terminal.Signal.INT,
            _ -> {
              cancelled = true;
              write("\n"); // After the ^C that the terminal has echoed.
              thread.interrupt();
            });
    try {
      return answer.join();
    } finally {
      terminal.handle(Terminal.Signal.INT, idle);
    }
  }

  boolean wasCancelled() {
    return cancelled;
  }

  /** Ctrl-C is how a stream is meant to end, so it is no failure there. */
  boolean endedStream() {
    return cancelled && streaming;
  }

  @Override
  public void out(String text) {
    streaming |= text.isEmpty();
    write(text);
  }

  @Override
  public void err(String text) {
    write(text);
    unended = text.substring(text.lastIndexOf('\n') + 1);
  }

  @Override
  public Optional<String> readLine() {
    String question = unended;
    unended = "";
    write("\r");
    return ask(question, null);
  }

  @Override
  public Optional<String> readUnseen(String prompt) {
    return ask(prompt, '\0');
  }

  /** JLine echoes {@code mask} for each character, and nothing if that is NUL. */
  private Optional<String> ask(String question, @Nullable Character mask) {
    try {
      return Optional.of(answers.readLine(asPrompt(new AttributedString(question)), mask));
    } catch (EndOfFileException _) {
      return Optional.empty();
    } catch (UserInterruptException _) {
      cancelled = true;
      Thread.currentThread().interrupt();
      return Optional.empty();
    }
  }

  void print(AttributedString line) {
    write(encode(line) + "\n");
  }

  /** JLine reads a percent sign in a prompt as the start of a pattern. */
  String asPrompt(AttributedString prompt) {
    return encode(prompt).replace("%", "%%");
  }

  int width() {
    return terminal.getWidth() > 0 ? terminal.getWidth() : 80;
  }

  /** JLine's own {@code toAnsi} would swap the characters that draw lines, in a page's text too. */
  String encode(AttributedString text) {
    StringBuilder encoded = new StringBuilder();
    for (int at = 0; at < text.length(); at = text.runLimit(at)) {
      String run = text.subSequence(at, text.runLimit(at)).toString();
      AttributedStyle style = text.styleAt(at);
      encoded.append(
          coloured && !style.equals(Styles.PLAIN)
              ? "\033[" + style.toAnsi() + "m" + run + "\033[0m"
              : run);
    }
    return encoded.toString();
  }

  private void write(String text) {
    terminal.writer().write(text);
    terminal.flush();
  }
}
