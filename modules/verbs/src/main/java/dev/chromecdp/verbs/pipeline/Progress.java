package dev.chromecdp.verbs.pipeline;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Text;
import java.time.Duration;
import java.util.function.Consumer;

/** One line on a terminal that is rewritten as work goes on. Work that is soon over shows none. */
final class Progress {
  private static final Duration PATIENCE = Duration.ofMillis(300);
  private static final Duration INTERVAL = Duration.ofMillis(100);
  private static final String ERASE = "\r\u001b[K";

  /** A line that wrapped could not be erased. */
  private static final int WIDEST = 70;

  private final Consumer<String> terminal;
  private Deadline next = Deadline.in(PATIENCE);
  private boolean showing;

  Progress(Consumer<String> terminal) {
    this.terminal = terminal;
  }

  synchronized void show(String line) {
    if (next.passed()) {
      next = Deadline.in(INTERVAL);
      showing = true;
      terminal.accept(ERASE + Text.cut(Text.printable(line).replace('\n', ' '), WIDEST));
    }
  }

  synchronized void erase() {
    if (showing) {
      showing = false;
      terminal.accept(ERASE);
    }
  }
}
