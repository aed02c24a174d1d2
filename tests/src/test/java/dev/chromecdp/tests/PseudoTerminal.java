package dev.chromecdp.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.ShellWords;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.regex.Pattern;

/** The launcher on a real pseudo-terminal, which util-linux's {@code script} makes. */
final class PseudoTerminal {
  private static final Pattern STEERING = Pattern.compile("\033(\\[[0-9;?]*[A-Za-z]|[=>])|\r");

  private final Process process;
  private final Path output;
  private int read;

  PseudoTerminal(LauncherUser user, Path output, String... words) throws IOException {
    this.output = output;
    String command =
        "stty cols 120 rows 50; exec %s %s"
            .formatted(ShellWords.quote(LauncherUser.LAUNCHER.toString()), String.join(" ", words));
    process =
        user.with("TERM", "xterm-256color")
            .process("script", "-qfec", command, "/dev/null")
            .redirectErrorStream(true)
            .redirectOutput(output.toFile())
            .start();
  }

  void press(String keys) throws IOException {
    process.getOutputStream().write(keys.getBytes(UTF_8));
    process.getOutputStream().flush();
  }

  /** Waits for this text, and gives what was written up to its end since the last wait. */
  String await(String text) throws IOException {
    Deadline deadline = Deadline.in(Duration.ofSeconds(60));
    while (!unread().contains(text) && !deadline.passed() && process.isAlive()) {
      deadline.pause(Duration.ofMillis(10));
    }
    String unread = unread();
    assertTrue(unread.contains(text), () -> text + " is not in " + unread);
    int end = unread.indexOf(text) + text.length();
    read += end;
    return unread.substring(0, end);
  }

  int exit() {
    return Deadline.in(Duration.ofSeconds(30)).await(process.onExit(), "the terminal").exitValue();
  }

  /** All that was written, with its escape sequences. */
  String raw() throws IOException {
    return new String(Files.readAllBytes(output), UTF_8);
  }

  private String unread() throws IOException {
    return STEERING.matcher(raw()).replaceAll("").substring(read);
  }
}
