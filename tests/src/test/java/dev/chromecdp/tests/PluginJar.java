package dev.chromecdp.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.chromecdp.core.PrivateFiles;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** A plugin's jar, made as its author would make it with javac and jar. */
final class PluginJar {
  static final String SERVICES = "META-INF/services/dev.chromecdp.verbs.Verb";

  private final Path sources;
  private final Path classes;

  PluginJar(Path scratch) throws IOException {
    sources = Files.createTempDirectory(scratch, "sources");
    classes = Files.createTempDirectory(scratch, "classes");
  }

  /** A verb, {@code acme.<type>}, whose result has this expression as its {@code value}. */
  PluginJar verb(String type, String name, String expression, String members) throws IOException {
    return file(SERVICES, "acme." + type + "\n")
        .source(
            type,
            """
            package acme;
            import dev.chromecdp.addressing.*;
            import dev.chromecdp.verbs.*;
            @picocli.CommandLine.Command(name = "%s", header = "From a plugin.")
            public class %s implements Verb {
              public Result run(Context context) { return Result.of("", "value", %s); }
              %s
            }
            """
                .formatted(name, type, expression, members));
  }

  PluginJar verb(String name, String expression) throws IOException {
    return verb("Mine", name, expression, "");
  }

  PluginJar source(String type, String code) throws IOException {
    Files.writeString(sources.resolve(type + ".java"), code);
    return this;
  }

  /** Adds to a resource. */
  PluginJar file(String name, String text) {
    PrivateFiles.append(classes.resolve(name), text);
    return this;
  }

  /** Gives the folder of classes, which a test may tamper with. */
  Path compile() throws IOException {
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "-proc:none",
                "-d",
                classes.toString(),
                "-cp",
                System.getProperty("jdk.module.path")));
    try (Stream<Path> files = Files.list(sources)) {
      files.map(Path::toString).forEach(arguments::add);
    }
    tool("javac", arguments.toArray(String[]::new));
    return classes;
  }

  void install(Path jar) throws IOException {
    pack(compile(), ".", jar);
  }

  /** An existing jar is overwritten in place, as by cp. */
  static void pack(Path classes, String part, Path jar) throws IOException {
    Path made = classes.resolveSibling("made.jar");
    tool("jar", "cf", made.toString(), "-C", classes.toString(), part);
    Files.createDirectories(jar.getParent());
    Files.write(jar, Files.readAllBytes(made));
  }

  private static void tool(String name, String... arguments) {
    StringWriter said = new StringWriter();
    PrintWriter out = new PrintWriter(said);
    assertEquals(
        0, ToolProvider.findFirst(name).orElseThrow().run(out, out, arguments), said::toString);
  }
}
