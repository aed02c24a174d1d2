package dev.chromecdp.verbs.loading;

import static java.util.stream.Collectors.toSet;

import dev.chromecdp.verbs.Verb;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.Set;

/**
 * A plugin's own module layer. All its jars make one automatic module, so they may be modular or
 * plain, have any file names and share packages, and their classes are open to picocli and Jackson.
 */
public final class Layer {
  private static final String MODULE = "plugin";

  /** A plugin that brings a copy of one of these packages gets ours, so that the types agree. */
  private static final Set<String> SHARED =
      ModuleLayer.boot().modules().stream()
          .flatMap(module -> module.getPackages().stream().filter(module::isExported))
          .collect(toSet());

  private Layer() {}

  /** Loads a plugin. Throws a {@link Refusal}, or whatever its classes make the JVM throw. */
  public static List<ServiceLoader.Provider<Verb>> verbsOf(Source source) {
    Jars jars = new Jars(source);
    Set<String> verbs = jars.services().getOrDefault(Verb.class.getName(), Set.of());
    if (verbs.isEmpty()) {
      throw Refusal.broken(
          "it names no verb in a module-info or in META-INF/services/%s; a library belongs in one folder with the plugin that needs it"
              .formatted(Verb.class.getName()));
    }
    for (String verb : verbs) {
      if (!verb.contains(".") || jars.classFiles().noneMatch(fileOf(verb)::equals)) {
        throw Refusal.broken(
            "it names the verb %s, which is not a class in one of its packages".formatted(verb));
      }
    }
    ModuleLayer layer = define(describe(jars), jars);
    Set<String> packages = verbs.stream().map(Layer::packageOf).collect(toSet());
    jars.classFiles()
        .filter(file -> packages.contains(packageOf(classOf(file))))
        .forEach(file -> Linkage.check(jars.bytes(file), layer.findLoader(MODULE)));
    return ServiceLoader.load(layer, Verb.class).stream()
        .filter(provider -> layer.equals(provider.type().getModule().getLayer()))
        .toList();
  }

  private static ModuleDescriptor describe(Jars jars) {
    ModuleDescriptor.Builder module = ModuleDescriptor.newAutomaticModule(MODULE);
    jars.classFiles()
        .map(file -> packageOf(classOf(file)))
        .distinct()
        .filter(name -> !SHARED.contains(name))
        .forEach(name -> ifLegal(() -> module.packages(Set.of(name))));
    jars.services()
        .forEach(
            (service, providers) -> {
              List<String> own =
                  providers.stream().filter(name -> !SHARED.contains(packageOf(name))).toList();
              ifLegal(() -> module.provides(service, own));
            });
    return module.build();
  }

  /** Libraries hold things that no module may, such as classes under META-INF or in no package. */
  private static void ifLegal(Runnable declaration) {
    try {
      declaration.run();
    } catch (IllegalArgumentException _) {
      // It is left out. If a verb needs it, Linkage or the JVM names it.
    }
  }

  private static ModuleLayer define(ModuleDescriptor descriptor, Jars jars) {
    ModuleReference module =
        new ModuleReference(descriptor, null) {
          @Override
          public ModuleReader open() {
            return jars;
          }
        };
    ModuleFinder finder =
        new ModuleFinder() {
          @Override
          public Optional<ModuleReference> find(String name) {
            return Optional.of(module).filter(_ -> name.equals(MODULE));
          }

          @Override
          public Set<ModuleReference> findAll() {
            return Set.of(module);
          }
        };
    ModuleLayer boot = ModuleLayer.boot();
    return boot.defineModulesWithOneLoader(
        boot.configuration().resolve(finder, ModuleFinder.of(), Set.of(MODULE)),
        Verb.class.getClassLoader());
  }

  private static String fileOf(String className) {
    return className.replace('.', '/') + ".class";
  }

  private static String classOf(String file) {
    return file.substring(0, file.length() - ".class".length()).replace('/', '.');
  }

  private static String packageOf(String className) {
    return className.substring(0, Math.max(0, className.lastIndexOf('.')));
  }
}
