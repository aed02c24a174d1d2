package dev.chromecdp.core.settings;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Text;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlTable;

/**
 * The user's {@code config.toml}, as it is now.
 *
 * @param problem why the file, or a part of it, could not be read
 * @param hidesPolicy whether a policy may stand in what could not be read
 */
public record ConfigFile(
    Path path, boolean exists, List<Entry> entries, @Nullable String problem, boolean hidesPolicy) {
  private static final int LARGEST = 1 << 20;
  private static final AtomicReference<Map.@Nullable Entry<String, ConfigFile>> LAST =
      new AtomicReference<>();

  /** A key, in lower case, and its value: a scalar, a list of values, or a {@link Table}. */
  public record Entry(String key, Object value, int line) {}

  /** The keys under a heading. */
  public record Table(List<Entry> entries) {}

  /** Reads the file afresh, so that an edit binds the very next command. */
  public static ConfigFile read(Path path) {
    String text;
    try (InputStream in = Files.newInputStream(path)) {
      byte[] bytes = in.readNBytes(LARGEST + 1);
      if (bytes.length > LARGEST) {
        return new ConfigFile(
            path, true, List.of(), path + " is larger than the limit of 1 MiB", true);
      }
      text = new String(bytes, UTF_8);
    } catch (NoSuchFileException _) {
      return new ConfigFile(path, false, List.of(), null, false);
    } catch (IOException e) {
      return new ConfigFile(
          path, true, List.of(), Failure.file("read", path, e).getMessage(), true);
    }
    var last = LAST.get();
    if (last == null || !last.getKey().equals(text) || !last.getValue().path.equals(path)) {
      last = Map.entry(text, parse(path, text));
      LAST.set(last);
    }
    return last.getValue();
  }

  /** The place of an entry, for a message. */
  public String locate(Entry entry) {
    return "%s, line %d: %s".formatted(path, entry.line(), entry.key());
  }

  private static ConfigFile parse(Path path, String text) {
    if (text.indexOf('\0') >= 0) {
      return new ConfigFile(
          path, true, List.of(), path + " is not UTF-8 text; save it as UTF-8", true);
    }
    TomlParseResult toml = Toml.parse(text.startsWith("\uFEFF") ? text.substring(1) : text);
    if (toml.hasErrors()) {
      var error = toml.errors().getFirst();
      String problem =
          "%s, line %d: %s".formatted(path, error.position().line(), error.getMessage());
      boolean namesPolicy =
          text.lines()
              .anyMatch(
                  line ->
                      !line.strip().startsWith("#") && Text.containsIgnoringCase(line, "policy"));
      return new ConfigFile(path, true, List.of(), problem, namesPolicy);
    }
    return new ConfigFile(path, true, entriesOf(toml), null, false);
  }

  private static List<Entry> entriesOf(TomlTable table) {
    return table.entrySet().stream()
        .map(
            entry ->
                new Entry(
                    Text.lower(entry.getKey()),
                    valueOf(entry.getValue()),
                    requireNonNull(table.inputPositionOf(List.of(entry.getKey()))).line()))
        .sorted(Comparator.comparingInt(Entry::line))
        .toList();
  }

  private static Object valueOf(Object toml) {
    return switch (toml) {
      case TomlTable table -> new Table(entriesOf(table));
      case TomlArray array -> array.toList().stream().map(ConfigFile::valueOf).toList();
      default -> toml;
    };
  }
}
