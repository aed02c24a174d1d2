package dev.chromecdp.transport.extension;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.PrivateFiles;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.core.settings.Settings;
import java.nio.file.Path;
import java.util.Optional;
import tools.jackson.core.JacksonException;

/**
 * The profile that a session has chosen among those that have the extension. It is kept on disk.
 */
public final class Choice {
  private static final int VERSION = 1;

  private final Path file;

  public Choice(Settings settings) {
    file =
        settings
            .sessionFolder()
            .resolve(
                "browser-%s.json"
                    .formatted(
                        settings
                            .given(Setting.WORKSPACE)
                            .or(() -> settings.given(Setting.SESSION))
                            .orElse("")));
  }

  public Optional<String> get() {
    try {
      return Optional.of(file)
          .filter(path -> path.toFile().exists())
          .flatMap(PrivateFiles::read)
          .map(text -> Json.parse(text).required("profile").asString());
    } catch (JacksonException _) {
      throw new Failure(
          ErrorCode.CONNECTION_FAILED,
          "the record of the chosen profile (%s) is damaged".formatted(file),
          "run chrome-cdp browser use --clear");
    }
  }

  public void set(String id) {
    PrivateFiles.write(file, Json.write(Json.object("version", VERSION, "profile", id)));
  }

  public void clear() {
    PrivateFiles.delete(file);
  }
}
