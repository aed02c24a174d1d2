package dev.chromecdp.core.settings;

import static java.util.Objects.requireNonNull;

import dev.chromecdp.core.Environment;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Spelling;
import dev.chromecdp.core.Text;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The settings of one command. A flag beats a variable, which beats the file, which beats the
 * default.
 */
public final class Settings {
  private static final Map<String, Setting<?>> STORED =
      Setting.all().stream()
          .filter(setting -> setting.scope() != Setting.Scope.FLAG)
          .collect(
              Collectors.toMap(
                  Setting::key, setting -> setting, (first, _) -> first, LinkedHashMap::new));

  private final Environment environment;
  private final ConfigFile file;
  private final Map<String, List<String>> flags;
  private final Map<String, String> stored = new HashMap<>();
  private final List<String> warnings = new ArrayList<>();

  /** Where it was given. To ignore it, as other bad values are, would free a confined caller. */
  private @Nullable String blankWorkspace;

  /** {@code flags} holds the values that were typed, by the key of their setting. */
  public Settings(Environment environment, Map<String, List<String>> flags) {
    this.environment = environment;
    this.flags = flags;
    file = ConfigFile.read(environment.configFile());
    if (file.problem() != null && !file.hidesPolicy()) {
      warnings.add(file.problem() + "; the file is ignored");
    }
    if (!file.exists()
        && environment.variable("XDG_CONFIG_HOME").isPresent()
        && Files.exists(environment.home().resolve(".config/chrome-cdp/config.toml"))) {
      warnings.add(
          "there is no config file at %s, where XDG_CONFIG_HOME points, so no policy applies"
              .formatted(file.path()));
    }
    file.entries().forEach(this::storeEntry);
    environment.variable("NO_COLOR").ifPresent(_ -> stored.put(Setting.NO_COLOR.key(), "true"));
    for (Setting<?> setting : STORED.values()) {
      environment
          .variable(setting.variable())
          .ifPresent(value -> store(setting, value, setting.variable()));
    }
  }

  /** The same, as if this flag had been given too. */
  public Settings withFlag(Setting<?> setting, String value) {
    Map<String, List<String>> more = new HashMap<>(flags);
    more.put(setting.key(), List.of(value));
    return new Settings(environment, more);
  }

  /** The same, with the config file as it is now. */
  public Settings reread() {
    return new Settings(environment, flags);
  }

  /** The value of a setting that has a default. */
  public <T> T get(Setting<T> setting) {
    return given(setting)
        .orElseGet(() -> setting.reader().apply(requireNonNull(setting.fallback())));
  }

  /** What the user gave in any way. */
  public <T> Optional<T> given(Setting<T> setting) {
    return flag(setting).or(() -> stored(setting));
  }

  private <T> Optional<T> stored(Setting<T> setting) {
    if (blankWorkspace != null && setting.equals(Setting.WORKSPACE)) {
      throw Failure.usage(
          blankWorkspace + " has only white space, which names no workspace",
          "give it a workspace's name, or remove it to use the whole browser");
    }
    return Optional.ofNullable(stored.get(setting.key())).map(setting.reader());
  }

  /** What the user gave on this command line. A bad value is a usage error. */
  public <T> Optional<T> flag(Setting<T> setting) {
    return flags.containsKey(setting.key())
        ? Optional.of(everyFlag(setting).getLast())
        : Optional.empty();
  }

  /** Each value of a flag that may be repeated. */
  public <T> List<T> everyFlag(Setting<T> setting) {
    List<T> values = new ArrayList<>();
    for (String text : flags.getOrDefault(setting.key(), List.of())) {
      try {
        values.add(setting.reader().apply(text));
      } catch (IllegalArgumentException e) {
        throw Failure.usage(
            "%s cannot be %s: %s".formatted(setting.flag(), Text.mention(text), e.getMessage()),
            "chrome-cdp --help describes the global flags");
      }
    }
    return values;
  }

  /** The flag as it was given, in words that give it to another command. */
  public List<String> words(Setting<?> setting) {
    return flags.getOrDefault(setting.key(), List.of()).stream()
        .map(value -> setting.flag() + "=" + value)
        .toList();
  }

  /** How long the command may take. */
  public Duration timeout() {
    Duration timeout = get(Setting.TIMEOUT);
    return get(Setting.NO_WAIT) && timeout.toMillis() > 1000 ? Duration.ofSeconds(1) : timeout;
  }

  /** Where the session's files go. A workspace has a folder of its own, which goes with it. */
  public Path sessionFolder() {
    return given(Setting.WORKSPACE)
        .map(environment::workspaceFolder)
        .orElseGet(environment::stateFolder);
  }

  public Environment environment() {
    return environment;
  }

  public ConfigFile file() {
    return file;
  }

  /** What was wrong in the file or the variables, and so ignored. */
  public List<String> warnings() {
    return Collections.unmodifiableList(warnings);
  }

  private void storeEntry(ConfigFile.Entry entry) {
    Setting<?> setting = STORED.get(entry.key());
    if (setting == null && !entry.key().equals("policy")) {
      List<String> known = Stream.concat(STORED.keySet().stream(), Stream.of("policy")).toList();
      warnings.add(
          file.locate(entry)
              + " is not a setting; "
              + Spelling.suggest(entry.key(), known, "it is ignored"));
    } else if (entry.value() instanceof List<?> || entry.value() instanceof ConfigFile.Table) {
      if (setting != null) {
        warnings.add(file.locate(entry) + " is ignored: expected a single value");
      }
    } else if (setting != null) {
      store(setting, entry.value().toString(), file.locate(entry));
    }
  }

  private void store(Setting<?> setting, String text, String source) {
    if (setting.equals(Setting.WORKSPACE) && !text.isEmpty()) {
      blankWorkspace = text.isBlank() ? source : null;
    }
    try {
      if (!text.isBlank()) {
        var _ = setting.reader().apply(text.strip());
        stored.put(setting.key(), text.strip());
      }
    } catch (IllegalArgumentException e) {
      warnings.add(
          "%s is ignored, as it cannot be %s: %s"
              .formatted(source, Text.mention(text), e.getMessage()));
    }
  }
}
