package dev.chromecdp.transport.extension;

import dev.chromecdp.core.Environment;
import dev.chromecdp.core.PrivateFiles;
import dev.chromecdp.core.Resources;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;

/** A user's own copy of the extension, which the browser loads from where it lies. */
public final class ExtensionFolder {
  private static final List<String> FILES =
      List.of(
          "blank.html",
          "calls.js",
          "pairing.js",
          "popup.html",
          "popup.js",
          "toolbar.js",
          "worker.js",
          "manifest.json");

  private ExtensionFolder() {}

  public static Path of(Environment environment) {
    return environment.stateFolder().resolve("extension");
  }

  /**
   * Writes this build's files. The pairing stays as it is, unless there is none or {@code renew}.
   */
  public static Pairing write(Environment environment, boolean renew) {
    for (String name : FILES) {
      PrivateFiles.write(of(environment).resolve(name), source(name).replace("@BUILD@", build()));
    }
    Pairing pairing = renew ? Pairing.fresh() : Pairing.of(environment).orElseGet(Pairing::fresh);
    pairing.store(environment);
    if (renew) {
      Reception.closeAll(); // So that the extension dials again, with what it reads now.
    }
    return pairing;
  }

  /** A checksum of the extension's files, so that only a change to those calls for a reload. */
  public static String build() {
    return Build.CHECKSUM;
  }

  private static String source(String name) {
    return Resources.text(ExtensionFolder.class, name);
  }

  /** Worked out on first use, which a user without the extension never makes. */
  private static final class Build {
    static final String CHECKSUM =
        HexFormat.of().toHexDigits(FILES.stream().map(ExtensionFolder::source).toList().hashCode());
  }
}
