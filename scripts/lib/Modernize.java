import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassFileVersion;
import java.lang.classfile.ClassHierarchyResolver;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeTransform;

/**
 * Gives the classes of the jar that its argument names the format of Java 8, with the same code.
 * The AOT cache takes no class that is too old to have stack maps, and picocli's are of Java 5.
 */
void main(String[] arguments) throws IOException {
  try (FileSystem jar = FileSystems.newFileSystem(Path.of(arguments[0]));
      Stream<Path> files = Files.walk(jar.getPath("/"));
      URLClassLoader loader = new URLClassLoader(new URL[] {Path.of(arguments[0]).toUri().toURL()})) {
    ClassFile format =
        ClassFile.of(
            ClassFile.StackMapsOption.GENERATE_STACK_MAPS,
            ClassFile.ClassHierarchyResolverOption.of(ClassHierarchyResolver.ofResourceParsing(loader)));
    ClassTransform renew =
        ClassTransform.transformingMethodBodies(CodeTransform.ACCEPT_ALL)
            .andThen(
                (builder, part) ->
                    builder.with(
                        part instanceof ClassFileVersion old && old.majorVersion() < ClassFile.JAVA_8_VERSION
                            ? ClassFileVersion.of(ClassFile.JAVA_8_VERSION, 0)
                            : part));
    for (Path file : files.filter(each -> each.toString().endsWith(".class")).toList()) {
      FileTime written = Files.getLastModifiedTime(file);
      Files.write(file, format.transformClass(format.parse(file), renew));
      Files.setLastModifiedTime(file, written);
    }
  }
}
