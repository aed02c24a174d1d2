package dev.chromecdp.tests;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.chromecdp.core.Environment;
import dev.chromecdp.verbs.Verb;
import dev.chromecdp.verbs.pipeline.Registry;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ResolvedModule;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final List<String> LAYERS =
      List.of(
          "core",
          "transport",
          "policy",
          "targeting",
          "addressing",
          "capture",
          "verbs",
          "daemon",
          "client",
          "repl",
          "mcp");
  private static final String[] FRONT_ENDS = {
    "dev.chromecdp.daemon..", "dev.chromecdp.client..", "dev.chromecdp.mcp.."
  };
  private static final List<ResolvedModule> MODULES =
      ModuleLayer.boot().configuration().modules().stream()
          .filter(module -> module.name().matches("dev\\.chromecdp\\.(?!test).*"))
          .toList();
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importLocations(
              MODULES.stream()
                  .map(module -> module.reference().location().orElseThrow())
                  .map(uri -> com.tngtech.archunit.core.importer.Location.of(uri))
                  .toList());

  @Test
  void aModuleNeedsOnlyThoseBeforeItAndAPluginOnlyTheSpi() {
    for (ResolvedModule module : MODULES) {
      ModuleDescriptor descriptor = module.reference().descriptor();
      int layer = LAYERS.indexOf(shortName(descriptor.name()));
      List<String> allowed = layer < 0 ? List.of("verbs") : LAYERS.subList(0, layer);
      descriptor.requires().stream()
          .map(ModuleDescriptor.Requires::name)
          .filter(name -> name.startsWith("dev.chromecdp."))
          .forEach(
              name ->
                  assertTrue(
                      allowed.contains(shortName(name)), descriptor.name() + " requires " + name));
      assertTrue(
          layer >= 0 || descriptor.exports().isEmpty(), descriptor.name() + " exports a package");
    }
  }

  @Test
  void packagesHaveNoCycles() {
    slices().matching("dev.chromecdp.(**)").should().beFreeOfCycles().check(CLASSES);
  }

  @Test
  void onlyFrontEndsTouchTheProcess() {
    noClasses()
        .that()
        .resideOutsideOfPackages(FRONT_ENDS)
        .should()
        .accessField(System.class, "out")
        .orShould()
        .accessField(System.class, "err")
        .orShould()
        .callMethod(System.class, "exit", int.class)
        .orShould()
        .callMethod(System.class, "getenv", String.class)
        .orShould()
        .callMethod(Environment.class, "ofThisProcess")
        .check(CLASSES);
  }

  @Test
  void verbsDoNotSleepOrKnowThePipeline() {
    noClasses()
        .that()
        .resideInAPackage("dev.chromecdp.plugin..")
        .should()
        .callMethod(Thread.class, "sleep", long.class)
        .orShould()
        .callMethod(Thread.class, "sleep", Duration.class)
        .orShould()
        .dependOnClassesThat()
        .resideInAPackage("dev.chromecdp.verbs.pipeline")
        .check(CLASSES);
  }

  @Test
  void aDuplicateVerbIsRefusedNamingBothProviders() {
    List<ServiceLoader.Provider<Verb>> providers =
        ServiceLoader.load(Verb.class).stream().limit(1).toList();
    String message =
        assertThrows(
                IllegalStateException.class,
                () ->
                    new Registry(
                        Stream.of(providers.getFirst())
                            .flatMap(one -> Collections.nCopies(2, one).stream())))
            .getMessage();
    String provider = providers.getFirst().type().getName();
    assertTrue(message.endsWith("both %1$s and %1$s".formatted(provider)), message);
  }

  private static String shortName(String module) {
    return module.substring("dev.chromecdp.".length());
  }
}
