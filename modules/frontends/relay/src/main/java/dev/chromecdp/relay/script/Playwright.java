package dev.chromecdp.relay.script;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Environment;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.PrivateFiles;
import dev.chromecdp.core.Text;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.UUID;
import java.util.stream.Stream;

/** The caller's Node, and the copy of playwright-core in its data folder. */
public final class Playwright {
  /** The same as in package.json, which a test checks. */
  private static final String VERSION = "1.66.1";

  private static final Duration LONGEST_INSTALL = Duration.ofMinutes(10);

  private final Environment environment;
  private final Path folder;

  public Playwright(Environment environment) {
    this.environment = environment;
    folder = environment.pluginFolder().resolveSibling("playwright-" + VERSION);
  }

  /** The package appears whole or not at all, and none of its scripts is run. */
  public Result install(Context context) {
    if (!Files.isDirectory(library(folder))) {
      Path npm = program("npm", "npm.cmd");
      Path draft = PrivateFiles.folder(folder.resolveSibling(".draft-" + UUID.randomUUID()));
      try {
        context.note("fetching playwright-core %s with npm".formatted(VERSION));
        fetch(npm, draft);
        PrivateFiles.deleteFolder(folder);
        Files.move(draft, folder, StandardCopyOption.ATOMIC_MOVE);
      } catch (IOException e) {
        throw Failure.file("install into", folder, e);
      } finally {
        PrivateFiles.deleteFolder(draft);
      }
    }
    return Result.of(
        "playwright-core %s is in %s".formatted(VERSION, folder),
        "path",
        folder.toString(),
        "version",
        VERSION);
  }

  Path node() {
    return program("node", "node.exe");
  }

  Path library() {
    if (!Files.isDirectory(library(folder))) {
      throw Failure.usage(
          "execute needs playwright-core %s, which is not in %s".formatted(VERSION, folder),
          "run chrome-cdp execute --install once");
    }
    return library(folder);
  }

  /** A process with the caller's variables, and its two outputs as one. */
  ProcessBuilder process(String... command) {
    ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
    builder.environment().clear();
    builder.environment().putAll(environment.variables());
    return builder;
  }

  private void fetch(Path npm, Path draft) throws IOException {
    Path log = draft.resolve("npm.log");
    Process process =
        process(
                npm.toString(),
                "install",
                "--prefix",
                draft.toString(),
                "--ignore-scripts",
                "--no-audit",
                "--no-fund",
                "--save-exact",
                "playwright-core@" + VERSION)
            .directory(draft.toFile())
            .redirectOutput(log.toFile())
            .start();
    try {
      if (Deadline.in(LONGEST_INSTALL).await(process.onExit(), "npm").exitValue() != 0
          || !Files.isDirectory(library(draft))) {
        throw new Failure(
            ErrorCode.GENERIC,
            "npm could not fetch playwright-core: "
                + Text.cut(PrivateFiles.read(log).orElse("").strip(), 1000),
            "check the network and npm's settings, and run it again");
      }
    } finally {
      process.destroyForcibly();
    }
  }

  private static Path library(Path in) {
    return in.resolve("node_modules/playwright-core");
  }

  private Path program(String... names) {
    return Stream.of(names)
        .flatMap(environment::onPath)
        .filter(path -> Files.isRegularFile(path) && Files.isExecutable(path))
        .findFirst()
        .orElseThrow(
            () ->
                Failure.usage(
                    "execute needs %s, which is not on PATH".formatted(names[0]),
                    "install Node 20 or later, then run chrome-cdp execute --install"));
  }
}
