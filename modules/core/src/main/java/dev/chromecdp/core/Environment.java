package dev.chromecdp.core;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Where a caller stands: its working directory and its variables. The daemon serves callers from
 * many places, so nothing reads the process's own.
 */
public record Environment(Path directory, Map<String, String> variables) {
  /**
   * Set where arguments were not written by the user, and so may not name a file with {@code @}.
   */
  public static final String LITERAL = "CALLER_LITERAL";

  /** Set on a command that is no part of what its session did, such as a front end's look-up. */
  public static final String OFF_RECORD = "CALLER_UNRECORDED";

  /** That variable alone, for a step. */
  public static final Map<String, String> UNRECORDED = Map.of(OFF_RECORD, "1");

  /** Set on a command that is run only to tell the listeners that its caller has cancelled. */
  public static final String CANCELLED = "CALLER_CANCELLED";

  private static final int LARGEST_ARGUMENT = 16 << 20;

  public static Environment ofThisProcess() {
    return new Environment(Path.of("").toAbsolutePath(), System.getenv());
  }

  /** The same, with these variables too. */
  public Environment with(Map<String, String> more) {
    Map<String, String> all = new HashMap<>(variables);
    all.putAll(more);
    return new Environment(directory, all);
  }

  /** An empty variable counts as unset. */
  public Optional<String> variable(String name) {
    return Optional.ofNullable(variables.get(name)).filter(value -> !value.isEmpty());
  }

  /** Whether the caller's input (0), output (1) or error (2) is a terminal. The launcher tells. */
  public boolean isTerminal(int descriptor) {
    return variables.getOrDefault("CALLER_TERMINALS", "").contains(String.valueOf(descriptor));
  }

  public boolean isRecorded() {
    return variable(OFF_RECORD).isEmpty();
  }

  public Path home() {
    return Path.of(variable("HOME").orElseGet(() -> System.getProperty("user.home")));
  }

  /** What the front end holds the caller to. */
  public Bounds bounds() {
    return Bounds.of(this);
  }

  /**
   * A path as the caller typed it, which may be relative or begin with {@code ~}. Fails if it is
   * out of the caller's {@link #bounds}.
   */
  public Path resolve(String path) {
    Bounds bounds = bounds();
    if (!bounds.apply()) {
      return locate(path);
    }
    Path start = bounds.roots().isEmpty() ? directory : bounds.roots().getFirst();
    Path resolved = new Environment(start, variables).locate(path).normalize();
    bounds.requireReachable(resolved);
    return resolved;
  }

  /** As {@link #resolve}, for a path from the user's own settings, which no bounds apply to. */
  public Path locate(String path) {
    try {
      return path.equals("~") || path.startsWith("~/")
          ? home().resolve("." + path.substring(1)).normalize()
          : directory.resolve(path);
    } catch (InvalidPathException e) {
      throw Failure.usage(Text.mention(path) + " is not a path: " + e.getReason(), "give another");
    }
  }

  /** An argument as it stands, or for {@code @path} the text of that file, in UTF-8. */
  public String textOrFile(String argument) {
    if (!argument.startsWith("@")) {
      return argument;
    }
    if (variable(LITERAL).isPresent()) {
      throw Failure.usage(
          "an argument can be @file only where it is typed at a shell or written in a recipe",
          "give the content itself");
    }
    return text(argument.substring(1));
  }

  /** The text of a file that the caller names, in UTF-8. */
  public String text(String path) {
    Path file = resolve(path);
    try {
      if (!Files.isRegularFile(file) || Files.size(file) > LARGEST_ARGUMENT) {
        throw Failure.usage(file + " is not a file of at most 16 MB", "check the path");
      }
      return Files.readString(file).replaceFirst("^\uFEFF", "");
    } catch (IOException e) {
      throw Failure.usage(
          Failure.file("read", file, e).getMessage(),
          "check the file's permissions, and save it as UTF-8");
    }
  }

  /** Where a program of this name may be, by the caller's PATH. */
  public Stream<Path> onPath(String name) {
    return Stream.of(variable("PATH").orElse("").split(File.pathSeparator))
        .map(Path::of)
        .filter(Path::isAbsolute)
        .map(folder -> folder.resolve(name));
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

  /** Code is loaded from it, so a relative XDG_DATA_HOME is ignored, as its specification asks. */
  public Path pluginFolder() {
    return variable("XDG_DATA_HOME")
        .map(Path::of)
        .filter(Path::isAbsolute)
        .orElseGet(() -> home().resolve(".local/share"))
        .resolve("chrome-cdp/plugins");
  }

  public Path stateFolder() {
    return base("XDG_STATE_HOME", ".local/state").resolve("chrome-cdp");
  }

  public Path workspaceFolder(String name) {
    return stateFolder().resolve("workspaces").resolve("@" + name);
  }

  /** The launcher script works this one out too. */
  public Path runtimeFolder() {
    return variable("XDG_RUNTIME_DIR")
        .map(base -> locate(base).resolve("chrome-cdp"))
        .orElseGet(this::stateFolder);
  }

  private Path base(String variable, String underHome) {
    return variable(variable).map(this::locate).orElseGet(() -> home().resolve(underHome));
  }
}
