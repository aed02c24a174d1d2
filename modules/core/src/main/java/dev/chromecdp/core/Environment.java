package dev.chromecdp.core;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/**
 * Where a caller stands: its working directory and its variables. The daemon serves callers from
 * many places, so nothing reads the process's own.
 */
public record Environment(Path directory, Map<String, String> variables) {
  public static Environment ofThisProcess() {
    return new Environment(Path.of("").toAbsolutePath(), System.getenv());
  }

  /** An empty variable counts as unset. */
  public Optional<String> variable(String name) {
    return Optional.ofNullable(variables.get(name)).filter(value -> !value.isEmpty());
  }

  public Path home() {
    return Path.of(variable("HOME").orElseGet(() -> System.getProperty("user.home")));
  }

  /** A path as the caller typed it, which may be relative or begin with {@code ~}. */
  public Path resolve(String path) {
    try {
      return path.equals("~") || path.startsWith("~/")
          ? home().resolve("." + path.substring(1)).normalize()
          : directory.resolve(path);
    } catch (InvalidPathException e) {
      throw Failure.usage(Text.mention(path) + " is not a path: " + e.getReason(), "give another");
    }
  }

  /** The folder that holds every program's configuration. */
  public Path configHome() {
    return base("XDG_CONFIG_HOME", ".config");
  }

  public Path configFile() {
    return configHome().resolve("chrome-cdp/config.toml");
  }

  public Path cacheFolder() {
    return base("XDG_CACHE_HOME", ".cache").resolve("chrome-cdp");
  }

  public Path stateFolder() {
    return base("XDG_STATE_HOME", ".local/state").resolve("chrome-cdp");
  }

  /** The launcher script works this one out too. */
  public Path runtimeFolder() {
    return variable("XDG_RUNTIME_DIR")
        .map(base -> resolve(base).resolve("chrome-cdp"))
        .orElseGet(this::stateFolder);
  }

  private Path base(String variable, String underHome) {
    return variable(variable).map(this::resolve).orElseGet(() -> home().resolve(underHome));
  }
}
