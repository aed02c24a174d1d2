package dev.chromecdp.plugin.outcomes;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Durations;
import dev.chromecdp.core.Environment;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.core.settings.Settings;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** The user's {@code approval_hook}: a program that says whether a critical contract may act. */
record Approval(Path hook, Environment caller) {
  private static final Duration LONGEST = Duration.ofSeconds(5);

  static Optional<Approval> of(Settings settings) {
    Environment caller = settings.environment();
    return settings
        .given(Setting.APPROVAL_HOOK)
        .map(hook -> new Approval(caller.locate(hook), caller));
  }

  /** Why the command may not run. Whatever is not a yes is a no. */
  Optional<String> objection(Contract contract, List<String> command) {
    ProcessBuilder builder =
        new ProcessBuilder(hook.toString())
            .directory(caller.directory().toFile())
            .redirectOutput(Redirect.DISCARD)
            .redirectError(Redirect.DISCARD);
    builder.environment().clear();
    builder.environment().putAll(caller.variables());
    builder.environment().keySet().removeIf(name -> name.startsWith("CALLER_"));
    Process process;
    try {
      process = builder.start();
    } catch (IOException e) {
      return Optional.of("the approval hook cannot be run: " + e.getMessage());
    }
    try {
      String question =
          Json.write(
              Json.object(
                  "contract_id",
                  contract.id(),
                  "contract_domain",
                  contract.domain(),
                  "command",
                  command));
      Thread.startVirtualThread(() -> tell(process, question));
      if (Deadline.in(LONGEST).poll(process.onExit()).isEmpty()) {
        return Optional.of("the approval hook did not answer in " + Durations.format(LONGEST));
      }
      return Optional.of("the approval hook refused, with exit " + process.exitValue())
          .filter(_ -> process.exitValue() != 0);
    } finally {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
    }
  }

  private static void tell(Process process, String question) {
    try (OutputStream input = process.getOutputStream()) {
      input.write((question + "\n").getBytes(UTF_8));
    } catch (IOException _) {
      // A hook need not read the question.
    }
  }
}
