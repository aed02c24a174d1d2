package dev.chromecdp.verbs.pipeline;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.chromecdp.capture.Picture;
import dev.chromecdp.core.Environment;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Masking;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.targeting.TabInfo;
import dev.chromecdp.verbs.Ending;
import dev.chromecdp.verbs.Result;
import java.util.Base64;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Turns a command's outcome into its envelope, or into lines for people. All that a caller is told
 * passes through here, and so this is where secrets are masked.
 */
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
      notes.accept(shown("chrome-cdp: " + line));
    }
  }

  /** A note for those who asked for {@code --verbose}. */
  void detail(Supplier<String> line) {
    if (isOn(Setting.VERBOSE)) {
      note("%s (%d ms)".formatted(line.get(), elapsed()));
    }
  }

  void progress(String line) {
    if (live != null && settings.environment().bounds().apply()) {
      live.progress(shown(line));
    } else if (settings.environment().isTerminal(2) && !isOn(Setting.QUIET)) {
      progress.show(shown(line));
    }
  }

  /** One result of a stream. Only a terminal gets the form for people. */
  void emit(Result result, @Nullable TabInfo target) {
    print(
        isOn(Setting.JSON) || !settings.environment().isTerminal(1)
            ? Json.write(ending(result, target).envelope())
            : result.forPeople());
  }

  void print(String line) {
    progress.erase();
    requireNonNull(live).out(shown(line) + "\n");
  }

  Optional<String> readLine() {
    return live == null ? Optional.empty() : live.readLine();
  }

  Optional<String> readSecret(String prompt) {
    if (live != null && settings.environment().isTerminal(0)) {
      return isOn(Setting.NO_INPUT) ? Optional.empty() : live.readUnseen(shown(prompt));
    }
    return Stream.generate(this::readLine)
        .takeWhile(Optional::isPresent)
        .flatMap(Optional::stream)
        .filter(line -> !line.replace("\uFEFF", "").isBlank())
        .findFirst();
  }

  /** Lets the front end of a silent stream see whether it still has a reader. */
  void beat() {
    requireNonNull(live).out("");
  }

  /** Asks the person at the terminal, if there is one. */
  boolean confirm(String question) {
    Environment environment = settings.environment();
    if (live == null
        || !environment.isTerminal(0)
        || !environment.isTerminal(2)
        || isOn(Setting.NO_INPUT)) {
      return false;
    }
    live.err(shown("chrome-cdp: " + question + " [y/N] "));
    return Text.lower(live.readLine().orElse("")).startsWith("y");
  }

  Ending ending(Result result, @Nullable TabInfo target) {
    return new Ending(command, target, result, null, elapsed());
  }

  Ending ending(Failure failure) {
    return Ending.failed(command, failure, elapsed());
  }

  Reply reply(Ending ending) {
    progress.erase();
    Result result = ending.result();
    Failure failure = ending.failure();
    if (failure == null) {
      detail(() -> "done");
    }
    if (result instanceof Result.Bytes bytes) {
      return new Reply(bytes.exit(), Masking.content(bytes.content()), "");
    }
    if (settings.environment().variable("CALLER_WANTS_TEXT").isPresent()) {
      Map<String, Object> envelope = ending.envelope();
      envelope.put("text", text(ending));
      String json = shown(Json.write(envelope));
      if (result != null && settings.environment().bounds().apply() && !result.images().isEmpty()) {
        // They are added after the masking, which a chance match in their Base64 would spoil.
        String images = Json.write(result.images().stream().map(Rendering::image).toList());
        json = json.substring(0, json.length() - 1) + ",\"images\":" + images + "}";
      }
      return new Reply(ending.exit(), lines(json), "");
    }
    String preamble = result == null ? "" : shown(result.preamble());
    int exit = result instanceof Result.Standalone report ? report.exit() : ending.exit();
    if (isOn(Setting.JSON)) {
      Object json = result instanceof Result.Standalone ? result : ending.envelope();
      return new Reply(exit, lines(preamble + shown(Json.write(json))), "");
    }
    String tick = isOn(Setting.NO_COLOR) ? "OK: " : "✓ ";
    return new Reply(
        exit,
        result == null
            ? NOTHING
            : lines(
                preamble
                    + (result.bare() || failure != null ? "" : tick)
                    + shown(result.forPeople())),
        failure == null || isOn(Setting.QUIET)
            ? ""
            : shown((isOn(Setting.NO_COLOR) ? "ERR: " : "✗ ") + failure.forPeople() + "\n"));
  }

  private static Map<String, Object> image(Picture picture) {
    Picture shown = picture.forModel();
    return Json.object(
        "format", shown.format(),
        "width", shown.width(),
        "height", shown.height(),
        "scale", shown.scale(),
        "data", Base64.getEncoder().encodeToString(shown.bytes()));
  }

  /** All that a person would be shown, with no tick or cross. A failure comes last. */
  private static String text(Ending ending) {
    Result result = ending.result();
    Failure failure = ending.failure();
    return shown(
        Stream.of(
                result == null ? "" : result.preamble() + result.forPeople(),
                failure == null ? "" : failure.forPeople())
            .filter(part -> !part.isEmpty())
            .collect(Collectors.joining("\n")));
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

  private static String shown(String text) {
    return Text.printable(Masking.document(text));
  }

  private static byte[] lines(String text) {
    return text.isEmpty() ? NOTHING : (text + "\n").getBytes(UTF_8);
  }
}
