package dev.chromecdp.plugin.recipes;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.chromecdp.core.Audience;
import dev.chromecdp.core.Environment;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.OutputFile;
import dev.chromecdp.core.Spelling;
import dev.chromecdp.core.Text;
import dev.chromecdp.verbs.OnlyFor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where recipes are kept, and the {@code --dir} flag that adds a place. */
final class Shelf {
  private static final String PROJECT = ".chrome-cdp/recipes";
  private static final Pattern FILE = Pattern.compile("(?i)([^.].*)\\.ya?ml");

  @OnlyFor(Audience.PERSON)
  @Option(names = "--dir", paramLabel = "<path>", description = "Another folder of recipes.")
  private @Nullable String dir;

  /** {@code source} is project, user or dir. */
  record Found(String name, String source, Path path) {}

  /** The recipe that each name means, in the order of the names. */
  Collection<Found> all(Environment environment) {
    Map<String, Found> all = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    folders(environment)
        .forEach(
            (source, folder) ->
                list(source, folder).forEach(found -> all.putIfAbsent(found.name(), found)));
    return all.values();
  }

  Found find(String name, Environment environment) {
    Collection<Found> all = all(environment);
    return all.stream()
        .filter(found -> found.name().equalsIgnoreCase(name.replaceFirst("(?i)\\.ya?ml$", "")))
        .findFirst()
        .orElseThrow(
            () ->
                Failure.usage(
                    "there is no recipe %s in %s"
                        .formatted(
                            Text.mention(name),
                            folders(environment).values().stream()
                                .map(Path::toString)
                                .collect(Collectors.joining(" or "))),
                    Spelling.suggest(
                        name,
                        all.stream().map(Found::name).toList(),
                        "give its name, and its folder with --dir")));
  }

  /** Writes a new recipe, and never replaces one. */
  Path add(String name, String source, Environment environment) {
    if (!name.matches("[\\p{L}\\p{N}][\\p{L}\\p{N}_.-]{0,99}")) {
      throw Failure.usage(
          Text.mention(name) + " cannot name a recipe", "use letters, digits and dashes");
    }
    Path folder = environment.resolve(dir == null ? PROJECT : dir);
    list("", folder).stream()
        .filter(found -> found.name().equalsIgnoreCase(name))
        .findFirst()
        .ifPresent(
            taken -> {
              throw Failure.usage(
                  taken.path() + " exists", "choose another name, or remove that file");
            });
    try {
      return OutputFile.beside(Files.createDirectories(folder).resolve(name + ".yaml"))
          .write(source.getBytes(UTF_8));
    } catch (IOException e) {
      throw Failure.file("create", folder, e);
    }
  }

  private Map<String, Path> folders(Environment environment) {
    Map<String, Path> folders = new LinkedHashMap<>();
    folders.put("project", environment.locate(PROJECT));
    folders.put("user", environment.configHome().resolve("chrome-cdp/recipes"));
    if (dir != null) {
      if (!Files.isDirectory(environment.resolve(dir))) {
        throw Failure.usage(environment.resolve(dir) + " is not a folder", "check --dir");
      }
      folders.put("dir", environment.resolve(dir));
    }
    return folders;
  }

  private static List<Found> list(String source, Path folder) {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .filter(Files::isRegularFile)
          .sorted()
          .flatMap(
              file ->
                  Stream.of(FILE.matcher(String.valueOf(file.getFileName())))
                      .filter(Matcher::matches)
                      .map(name -> new Found(name.group(1), source, file)))
          .toList();
    } catch (IOException e) {
      throw Failure.file("read", folder, e);
    }
  }
}
