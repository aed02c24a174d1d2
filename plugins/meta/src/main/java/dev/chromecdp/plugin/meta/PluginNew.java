package dev.chromecdp.plugin.meta;

import static java.util.Objects.requireNonNull;

import dev.chromecdp.core.Audience;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Resources;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.policy.Access;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.OnlyFor;
import dev.chromecdp.verbs.Place;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "plugin new",
    header = "Start a plugin: a Maven project with one working verb.",
    description = "It goes into a new folder of that name. Building it needs JDK 25 and Maven.")
@Examples("plugin new tooltip")
@OnlyFor(Audience.PERSON)
public final class PluginNew implements Verb {
  @Parameters(paramLabel = "<name>", description = "The name of the plugin and of its verb.")
  private String name = "";

  @Override
  public Access access() {
    return Access.META;
  }

  @Override
  public Place place() {
    return Place.ANYWHERE;
  }

  @Override
  public void validate(Settings settings) {
    if (name.length() > 40 || !name.matches("[a-z][a-z0-9]*(-[a-z0-9]+)*")) {
      throw Failure.usage(
          Text.mention(name) + " cannot be a verb's name",
          "use up to 40 lower-case letters, digits and dashes, as in word-count");
    }
  }

  @Override
  public Result run(Context context) {
    if (name.equals("help")
        || context.verbs().stream()
            .flatMap(verb -> Stream.concat(Stream.of(verb.name()), verb.aliases().stream()))
            .anyMatch(taken -> (taken + " ").startsWith(name + " "))) {
      throw Failure.usage("there is a verb %s already".formatted(name), "choose another name");
    }
    Path project = context.environment().resolve(name);
    try {
      Files.createDirectory(project);
      for (Map.Entry<String, String> file : files().entrySet()) {
        Path path = project.resolve(file.getKey());
        Files.createDirectories(requireNonNull(path.getParent()));
        Files.writeString(path, file.getValue());
      }
    } catch (FileAlreadyExistsException _) {
      throw Failure.usage(project + " exists already", "choose another name, or another folder");
    } catch (IOException e) {
      throw Failure.file("write", project, e);
    }
    PluginApi.writeInto(project);
    String folder =
        "'" + context.environment().pluginFolder().toString().replace("'", "'\\''") + "'";
    List<String> next =
        List.of(
            "cd " + name,
            "mvn -q package",
            "mkdir -p %1$s && cp target/%2$s.jar %1$s".formatted(folder, name),
            "chrome-cdp %s --help".formatted(name));
    return Result.of(
        "made %s. To build and install it:\n  %s".formatted(project, String.join("\n  ", next)),
        "name",
        name,
        "path",
        project.toString(),
        "next",
        next);
  }

  /** Every plugin has a layer of its own, so all may have the same package. */
  private Map<String, String> files() {
    String type =
        Pattern.compile("(?:^|-)(.)")
                .matcher(name)
                .replaceAll(letter -> letter.group(1).toUpperCase(Locale.ROOT))
            + "Verb";
    UnaryOperator<String> template =
        file ->
            Resources.text(PluginNew.class, "template/" + file)
                .replace("@NAME@", name)
                .replace("@CLASS@", type);
    return Map.of(
        "pom.xml",
        template.apply("pom.xml.txt"),
        ".gitignore",
        "lib/\ntarget/\n",
        "src/main/java/plugin/" + type + ".java",
        template.apply("Verb.java.txt"),
        "src/main/resources/plugin/page.js",
        template.apply("page.js"),
        "src/main/resources/META-INF/services/" + Verb.class.getName(),
        "plugin." + type + "\n");
  }
}
