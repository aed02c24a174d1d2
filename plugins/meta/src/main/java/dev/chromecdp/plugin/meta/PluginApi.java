package dev.chromecdp.plugin.meta;

import dev.chromecdp.core.Audience;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.OutputFile;
import dev.chromecdp.core.Product;
import dev.chromecdp.policy.Access;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.OnlyFor;
import dev.chromecdp.verbs.Place;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import picocli.CommandLine.Command;

@Command(
    name = "plugin api",
    header = "Write lib/chrome-cdp-api.jar, which a plugin's project compiles against.",
    description = "Run it in the project's folder, after cloning that or upgrading chrome-cdp.")
@Examples("plugin api")
@OnlyFor(Audience.PERSON)
public final class PluginApi implements Verb {
  @Override
  public Access access() {
    return Access.META;
  }

  @Override
  public Place place() {
    return Place.ANYWHERE;
  }

  @Override
  public Result run(Context context) {
    Path jar = writeInto(context.environment().directory());
    return Result.of("wrote " + jar, "path", jar.toString(), "version", Product.VERSION);
  }

  /** The classes that a verb can see, and the engine's scripts for its author to read. */
  static Path writeInto(Path project) {
    Path jar = project.resolve("lib/chrome-cdp-api.jar");
    Manifest manifest = new Manifest();
    Attributes attributes = manifest.getMainAttributes();
    attributes.put(Attributes.Name.MANIFEST_VERSION, "1.0");
    attributes.put(Attributes.Name.IMPLEMENTATION_VERSION, Product.VERSION);
    attributes.putValue("Automatic-Module-Name", Verb.class.getModule().getName());
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      try (JarOutputStream out = new JarOutputStream(bytes, manifest)) {
        for (ModuleReference module :
            seenThrough(Verb.class.getModule().getName()).distinct().toList()) {
          copy(module, out);
        }
      }
      Files.createDirectories(project.resolve("lib"));
    } catch (IOException e) {
      throw Failure.file("write", jar, e);
    }
    return OutputFile.replacing(jar).write(bytes.toByteArray());
  }

  private static Stream<ModuleReference> seenThrough(String name) {
    ModuleReference module =
        ModuleLayer.boot().configuration().findModule(name).orElseThrow().reference();
    return Stream.concat(
        Stream.of(module),
        module.descriptor().requires().stream()
            .filter(it -> it.modifiers().contains(ModuleDescriptor.Requires.Modifier.TRANSITIVE))
            .map(ModuleDescriptor.Requires::name)
            .filter(it -> ModuleFinder.ofSystem().find(it).isEmpty())
            .sorted()
            .flatMap(PluginApi::seenThrough));
  }

  private static void copy(ModuleReference module, JarOutputStream out) throws IOException {
    try (ModuleReader reader = module.open();
        Stream<String> names = reader.list()) {
      for (String name : names.filter(it -> it.matches("[a-z].*/.*\\.(class|js)")).toList()) {
        try (InputStream in = reader.open(name).orElseThrow()) {
          out.putNextEntry(new JarEntry(name));
          in.transferTo(out);
        }
      }
    }
  }
}
