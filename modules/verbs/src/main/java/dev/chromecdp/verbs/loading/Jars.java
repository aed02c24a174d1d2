package dev.chromecdp.verbs.loading;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleReader;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLConnection;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import java.util.zip.ZipFile;

/** The files of a plugin's jars, as one tree. Of two with the same name, the first jar's counts. */
final class Jars implements ModuleReader {
  private static final String SERVICES = "META-INF/services/";

  private final Map<String, JarFile> homes = new TreeMap<>();
  private final Map<String, Set<String>> services = new TreeMap<>();

  static {
    // The JDK would go on serving resources from the jar that was first at a path.
    URLConnection.setDefaultUseCaches("jar", false);
  }

  /**
   * The jars are closed when the plugin's classes are collected, as a command may be using them.
   */
  Jars(Source source) {
    for (Source.Stamp stamp : source.jars()) {
      try {
        if (!Files.isRegularFile(stamp.file())) {
          throw new IOException("it is not a file");
        }
        add(new JarFile(stamp.file().toFile(), false, ZipFile.OPEN_READ, Runtime.version()));
      } catch (IOException e) {
        throw Refusal.broken(
            "%s cannot be read as a jar (%s)"
                .formatted(stamp.file().getFileName(), e.getMessage()));
      }
    }
  }

  /** The providers of each service, whether a module-info or META-INF/services names them. */
  Map<String, Set<String>> services() {
    return services;
  }

  Stream<String> classFiles() {
    return list().filter(name -> name.endsWith(".class"));
  }

  byte[] bytes(String name) {
    try (InputStream in = open(name).orElseThrow()) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public Optional<URI> find(String name) throws IOException {
    JarFile jar = homes.get(name);
    if (jar == null) {
      return Optional.empty();
    }
    try {
      URI entry = new URI(null, null, "/" + jar.getJarEntry(name).getRealName(), null);
      return Optional.of(new URI("jar:" + Path.of(jar.getName()).toUri() + "!" + entry));
    } catch (URISyntaxException e) {
      throw new IOException(e);
    }
  }

  @Override
  public Optional<InputStream> open(String name) throws IOException {
    JarFile jar = homes.get(name);
    return jar == null ? Optional.empty() : Optional.of(jar.getInputStream(jar.getEntry(name)));
  }

  @Override
  public Stream<String> list() {
    return homes.keySet().stream();
  }

  @Override
  public void close() {}

  private void add(JarFile jar) throws IOException {
    for (JarEntry entry : jar.versionedStream().filter(any -> !any.isDirectory()).toList()) {
      String name = entry.getName();
      homes.putIfAbsent(name, jar);
      if (name.equals("module-info.class")) {
        try (InputStream in = jar.getInputStream(entry)) {
          byte[] content = in.readAllBytes();
          Linkage.requireThisJava(content);
          ModuleDescriptor.read(ByteBuffer.wrap(content))
              .provides()
              .forEach(provides -> providersOf(provides.service()).addAll(provides.providers()));
        }
      } else if (name.startsWith(SERVICES)) {
        try (InputStream in = jar.getInputStream(entry)) {
          new String(in.readAllBytes(), UTF_8)
              .lines()
              .map(line -> line.replaceAll("\uFEFF|#.*", "").strip())
              .filter(line -> !line.isEmpty())
              .forEach(providersOf(name.substring(SERVICES.length()))::add);
        }
      }
    }
  }

  private Set<String> providersOf(String service) {
    return services.computeIfAbsent(service, _ -> new LinkedHashSet<>());
  }
}
