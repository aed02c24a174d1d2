package dev.chromecdp.core;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What a front end holds its caller to. It travels in the caller's variables, so that steps inherit
 * it, and the pipeline enforces it, so that no verb can forget to.
 *
 * @param caller for {@link Audience#PERSON} there are no bounds
 * @param scripts whether {@code eval}, {@code raw} and their like are left to the policy
 * @param roots the folders whose files may be used; a relative path starts at the first
 * @param workspace the one that the caller cannot leave, if there is one
 * @param headlessOnly whether it is kept from a browser that has windows
 */
public record Bounds(
    Audience caller,
    boolean readOnly,
    boolean scripts,
    List<Path> roots,
    @Nullable Pin pin,
    @Nullable String workspace,
    boolean headlessOnly) {
  public static final Bounds NONE = new Bounds(Audience.PERSON, false, true, List.of(), null);

  private static final String CALLER = "CALLER_AUDIENCE";
  private static final String READ_ONLY = "CALLER_READ_ONLY";
  private static final String SCRIPTS = "CALLER_SCRIPTS";
  private static final String HEADLESS_ONLY = "CALLER_HEADLESS_ONLY";
  private static final String ROOTS = "CALLER_ROOTS";
  private static final String PIN = "CALLER_PIN";
  private static final String PIN_HOLDER = "CALLER_PIN_HOLDER";
  private static final String WORKSPACE = "CHROME_CDP_WORKSPACE";
  private static final ScopedValue<Bounds> CURRENT = ScopedValue.newInstance();

  /** The one tab that a caller may use. {@code holder} tells apart callers with the same spec. */
  public record Pin(String spec, String holder) {}

  /** For a caller that may choose its workspace. */
  public Bounds(
      Audience caller, boolean readOnly, boolean scripts, List<Path> roots, @Nullable Pin pin) {
    this(caller, readOnly, scripts, roots, pin, null, false);
  }

  static Bounds of(Environment environment) {
    return environment
        .variable(CALLER)
        .map(
            caller ->
                new Bounds(
                    Audience.valueOf(caller),
                    environment.variable(READ_ONLY).isPresent(),
                    environment.variable(SCRIPTS).isPresent(),
                    environment.variable(ROOTS).stream()
                        .flatMap(String::lines)
                        .map(Path::of)
                        .toList(),
                    environment
                        .variable(PIN)
                        .map(spec -> new Pin(spec, environment.variable(PIN_HOLDER).orElse("")))
                        .orElse(null),
                    environment.variable(WORKSPACE).orElse(null),
                    environment.variable(HEADLESS_ONLY).isPresent()))
        .orElse(NONE);
  }

  /** Those of the command that this thread is running. */
  public static Bounds current() {
    return CURRENT.orElse(NONE);
  }

  /** Does the work with these as the {@link #current} ones. */
  public <T> T around(Supplier<T> work) {
    return ScopedValue.where(CURRENT, this).call(work::get);
  }

  /** The variables that carry them. A root with a line break in its name is left out. */
  public Map<String, String> variables() {
    return Map.of(
        CALLER,
        caller.name(),
        READ_ONLY,
        readOnly ? "1" : "",
        SCRIPTS,
        scripts ? "1" : "",
        ROOTS,
        roots.stream()
            .map(Path::toString)
            .filter(root -> root.indexOf('\n') < 0 && root.indexOf('\r') < 0)
            .collect(Collectors.joining("\n")),
        PIN,
        pin == null ? "" : pin.spec(),
        PIN_HOLDER,
        pin == null ? "" : pin.holder(),
        WORKSPACE,
        workspace == null ? "" : workspace,
        HEADLESS_ONLY,
        headlessOnly ? "1" : "",
        Environment.LITERAL,
        "1");
  }

  public Bounds within(List<Path> folders) {
    return new Bounds(caller, readOnly, scripts, folders, pin, workspace, headlessOnly);
  }

  /** Whether the caller is an assistant, and so is bounded at all. */
  public boolean apply() {
    return caller != Audience.PERSON;
  }

  /**
   * Refuses a path that is under no root once links are followed. What is hidden there is refused
   * too: that is where keys and settings are kept.
   */
  public void requireReachable(Path path) {
    if (!apply()) {
      return;
    }
    Path real = real(path);
    List<Path> ways =
        roots.stream()
            .map(Bounds::real)
            .filter(real::startsWith)
            .map(root -> root.relativize(real))
            .toList();
    if (roots.isEmpty()) {
      throw refusal(
          "this caller may use no files",
          caller == Audience.LOCAL
              ? "the user can start the server in a folder, or set upload_roots"
              : "leave out the path; only a client on stdio uses files");
    } else if (ways.isEmpty()) {
      throw refusal(
          path + " is outside the folders that this caller may use", "use a path under " + roots);
    } else if (ways.stream().allMatch(Bounds::isHidden)) {
      throw refusal(
          path + " is hidden, or in a hidden folder",
          "use a path with no name that begins with a dot");
    }
  }

  /** Refuses a path at which there is something already. */
  public void requireNew(Path path) {
    if (apply() && Files.exists(path, java.nio.file.LinkOption.NOFOLLOW_LINKS)) {
      throw refusal(path + " exists, and this caller may overwrite nothing", "choose a new name");
    }
  }

  private static boolean isHidden(Path relative) {
    return IntStream.range(0, relative.getNameCount())
        .anyMatch(index -> relative.getName(index).toString().startsWith("."));
  }

  /** With the links followed in as much of it as exists. */
  private static Path real(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException _) {
      Path parent = path.getParent();
      return parent == null ? path : real(parent).resolve(path.getFileName()).normalize();
    }
  }

  private static Failure refusal(String message, String hint) {
    return new Failure(ErrorCode.PERMISSION_DENIED, message, hint).with("rule", "roots");
  }
}
