package dev.chromecdp.verbs.pipeline;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.chromecdp.core.Environment;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Listed;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.targeting.TabInfo;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Unmet;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Turns a command's outcome into its envelope, or into lines for people. */
final class Rendering {
  private static final byte[] NOTHING = {};

  private final Settings settings;
  private final String command;
  private final long began;
  private final Consumer<String> notes;
  private final @Nullable Live live;
  private final Progress progress;

  Rendering(Settings settings, String command, long began, Invocation invocation) {
    this.settings = settings;
    this.command = command;
    this.began = began;
    notes = invocation.notes();
    live = invocation.live();
    progress = new Progress(live == null ? _ -> {} : live::err);
  }

  void note(String line) {
    if (!isOn(Setting.QUIET)) {
      progress.erase();
      notes.accept(Text.printable("chrome-cdp: " + line));
    }
  }

  /** A note for those who asked for {@code --verbose}. */
  void detail(Supplier<String> line) {
    if (isOn(Setting.VERBOSE)) {
      note("%s (%d ms)".formatted(line.get(), elapsed()));
    }
  }

  void progress(String line) {
    if (settings.environment().isTerminal(2) && !isOn(Setting.QUIET)) {
      progress.show(line);
    }
  }

  /** One result of a stream. Only a terminal gets the form for people. */
  void emit(Result result, @Nullable TabInfo target) {
    byte[] out =
        isOn(Setting.JSON) || !settings.environment().isTerminal(1)
            ? envelope(0, "target", target, "result", result).out()
            : line(result.forPeople());
    requireNonNull(live).out(new String(out, UTF_8));
  }

  /** Lets the front end of a silent stream see whether it still has a reader. */
  void beat() {
    requireNonNull(live).out("");
  }

  /** Asks the person at the terminal, if there is one. */
  boolean confirm(String question) {
    Environment environment = settings.environment();
    return live != null
        && environment.isTerminal(0)
        && environment.isTerminal(2)
        && !isOn(Setting.NO_INPUT)
        && live.confirm(Text.printable("chrome-cdp: " + question + " [y/N] "));
  }

  Reply success(Result result, @Nullable TabInfo target) {
    Reply reply = rendered(result, target);
    return result.preamble().isEmpty()
        ? reply
        : new Reply(
            0,
            (Text.printable(result.preamble()) + new String(reply.out(), UTF_8)).getBytes(UTF_8),
            "");
  }

  private Reply rendered(Result result, @Nullable TabInfo target) {
    progress.erase();
    detail(() -> "done");
    if (result instanceof Result.Bytes bytes) {
      return new Reply(0, bytes.content(), "");
    }
    if (!isOn(Setting.JSON)) {
      String tick = isOn(Setting.NO_COLOR) ? "OK: " : "✓ ";
      return new Reply(0, lines((result.bare() ? "" : tick) + result.forPeople()), "");
    }
    JsonNode fields = Json.tree(result);
    TabInfo shown =
        target != null && fields.path("url").isString()
            ? new TabInfo(target.id(), target.title(), fields.path("url").asString())
            : target;
    return envelope(0, "target", shown, "result", fields);
  }

  Reply failure(Failure failure) {
    progress.erase();
    int exit = failure.code().exit();
    Result found = failure instanceof Unmet unmet ? unmet.found() : null;
    if (isOn(Setting.JSON)) {
      Map<String, Object> error =
          Json.object(
              "code", failure.code(), "message", failure.getMessage(), "hint", failure.hint());
      error.putAll(failure.evidence());
      return envelope(exit, "result", found, "error", error);
    }
    StringBuilder text =
        new StringBuilder(isOn(Setting.NO_COLOR) ? "ERR: " : "✗ ")
            .append(failure.getMessage())
            .append('\n');
    for (Object evidence : failure.evidence().values()) {
      if (evidence instanceof List<?> items) {
        items.stream()
            .filter(Listed.class::isInstance)
            .forEach(item -> text.append("  ").append(((Listed) item).line()).append('\n'));
      }
    }
    text.append("  hint: ").append(failure.hint()).append('\n');
    return new Reply(
        exit,
        found == null ? NOTHING : lines(found.forPeople()),
        isOn(Setting.QUIET) ? "" : Text.printable(text.toString()));
  }

  private Reply envelope(int exit, @Nullable Object... content) {
    Map<String, Object> envelope = Json.object("ok", exit == 0, "command", command);
    envelope.putAll(Json.object(content));
    envelope.put("elapsed_ms", elapsed());
    return new Reply(exit, line(Json.write(envelope)), "");
  }

  /** A switch whose value is itself the mistake that is being reported counts as off. */
  private boolean isOn(Setting<Boolean> setting) {
    try {
      return settings.get(setting);
    } catch (Failure _) {
      return false;
    }
  }

  private long elapsed() {
    return (System.nanoTime() - began) / 1_000_000;
  }

  private static byte[] lines(String text) {
    return text.isEmpty() ? NOTHING : line(text);
  }

  private static byte[] line(String text) {
    return (Text.printable(text) + "\n").getBytes(UTF_8);
  }
}
