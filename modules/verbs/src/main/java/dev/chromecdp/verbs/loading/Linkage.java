package dev.chromecdp.verbs.loading;

import dev.chromecdp.core.Product;
import dev.chromecdp.verbs.PluginInfo;
import java.lang.classfile.ClassFile;
import java.lang.classfile.constantpool.ClassEntry;
import java.lang.classfile.constantpool.MemberRefEntry;
import java.lang.classfile.constantpool.PoolEntry;
import java.lang.invoke.MethodType;
import java.nio.ByteBuffer;
import java.util.stream.Stream;

/**
 * Finds what a class refers to and will not get. The JVM would find out only on reaching that line,
 * which may be halfway through a verb's work on a page.
 */
final class Linkage {
  private static final String OURS = "dev.chromecdp.";

  /** A class file's major version is its Java release plus this. */
  private static final int VERSION_OFFSET = 44;

  private Linkage() {}

  static void check(byte[] classFile, ClassLoader loader) {
    requireThisJava(classFile);
    for (PoolEntry entry : ClassFile.of().parse(classFile).constantPool()) {
      if (entry instanceof ClassEntry type && nameOf(type).startsWith(OURS)) {
        var _ = load(nameOf(type), loader);
      } else if (entry instanceof MemberRefEntry member) {
        Class<?> owner = load(nameOf(member.owner()), loader);
        String name = member.name().stringValue();
        if (owner.getName().startsWith(OURS)
            && members(owner).noneMatch((name + member.type().stringValue())::equals)) {
          throw lacking(owner.getName() + "." + name);
        }
      }
    }
  }

  static void requireThisJava(byte[] classFile) {
    int release = ByteBuffer.wrap(classFile).getChar(6) - VERSION_OFFSET;
    if (release > Runtime.version().feature()) {
      throw new Refusal(
          PluginInfo.Problem.INCOMPATIBLE,
          "it was compiled for Java %d, and chrome-cdp runs on Java %2$d; build it with --release %2$d"
              .formatted(release, Runtime.version().feature()));
    }
  }

  private static Class<?> load(String name, ClassLoader loader) {
    try {
      return Class.forName(name, false, loader);
    } catch (ClassNotFoundException | NoClassDefFoundError e) {
      String missing = String.valueOf(e.getMessage()).replace('/', '.');
      throw missing.startsWith(OURS)
          ? lacking(missing)
          : Refusal.broken(
              "it needs the class %s; put the plugin in a folder with the jars that it depends on"
                  .formatted(missing));
    }
  }

  /** Each as its name and descriptor, inherited ones too. */
  private static Stream<String> members(Class<?> type) {
    Stream<Class<?>> parents =
        Stream.concat(
            Stream.<Class<?>>ofNullable(type.isInterface() ? Object.class : type.getSuperclass()),
            Stream.of(type.getInterfaces()));
    return Stream.of(
            Stream.of(type.getDeclaredMethods())
                .map(it -> it.getName() + descriptor(it.getReturnType(), it.getParameterTypes())),
            Stream.of(type.getDeclaredConstructors())
                .map(it -> "<init>" + descriptor(void.class, it.getParameterTypes())),
            Stream.of(type.getDeclaredFields())
                .map(it -> it.getName() + it.getType().descriptorString()),
            parents.flatMap(Linkage::members))
        .flatMap(members -> members);
  }

  private static String descriptor(Class<?> result, Class<?>[] parameters) {
    return MethodType.methodType(result, parameters).descriptorString();
  }

  private static String nameOf(ClassEntry type) {
    return type.asInternalName().replace('/', '.');
  }

  private static Refusal lacking(String part) {
    return new Refusal(
        PluginInfo.Problem.INCOMPATIBLE,
        "it uses %s, which chrome-cdp %s does not have; upgrade chrome-cdp, or run chrome-cdp plugin api in the plugin's project and build it again"
            .formatted(part, Product.VERSION));
  }
}
