package dev.chromecdp.core;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Programs that we start and that outlive the command: the daemon and the managed browser. */
public final class Background {
  private static final Path SETSID = Path.of("/usr/bin/setsid");

  /** Everywhere but on Windows. */
  public static final boolean HAS_SHELL = Files.isExecutable(Path.of("/bin/sh"));

  private Background() {}

  /** The command as the {@code "$@"} of a shell script, or by itself where there is no shell. */
  public static List<String> inShell(String script, List<String> command) {
    return HAS_SHELL
        ? Stream.concat(Stream.of("/bin/sh", "-c", script, "chrome-cdp"), command.stream()).toList()
        : command;
  }

  /** A process that holds none of the caller's streams, folders or terminal, and logs to a file. */
  public static ProcessBuilder process(List<String> command, Path log) {
    List<String> detached = new ArrayList<>(command);
    if (Files.isExecutable(SETSID)) {
      detached.addFirst(SETSID.toString()); // Otherwise Ctrl-C at the terminal would end it.
    }
    return new ProcessBuilder(detached)
        .directory(log.getRoot().toFile())
        .redirectErrorStream(true)
        .redirectOutput(log.toFile());
  }

  /** The last lines of such a log, to end a message with. */
  public static String tail(Path log) {
    try {
      List<String> lines = new String(Files.readAllBytes(log), UTF_8).lines().toList();
      return lines.isEmpty()
          ? ""
          : ". Its log (%s) ends:\n%s"
              .formatted(
                  log,
                  lines.stream()
                      .skip(Math.max(0, lines.size() - 10))
                      .map(line -> "  " + Text.cut(line, 300))
                      .collect(joining("\n")));
    } catch (IOException _) {
      return "";
    }
  }
}
