package dev.chromecdp.targeting;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.PrivateFiles;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.transport.Provider;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;

/** The tab that a session's commands mean when they name none. It is kept on disk. */
public final class CurrentTab {
  private static final int VERSION = 1;

  private final Path file;
  private final String session;

  /** A worker's is kept here instead. */
  private final @Nullable AtomicReference<@Nullable String> unstored;

  public CurrentTab(Settings settings) {
    this(settings, null);
  }

  CurrentTab(Settings settings, @Nullable AtomicReference<@Nullable String> unstored) {
    this.unstored = unstored;
    session =
        settings.given(Setting.WORKSPACE).or(() -> settings.given(Setting.SESSION)).orElse("");
    file =
        settings
            .sessionFolder()
            .resolve("tab-%s@%s.json".formatted(session, Provider.of(settings).key()));
  }

  /** The session's name, or "" if it has none. */
  public String session() {
    return session;
  }

  public Optional<String> get() {
    if (unstored != null) {
      return Optional.ofNullable(unstored.get());
    }
    try {
      return PrivateFiles.read(file).map(text -> Json.parse(text).required("tab").asString());
    } catch (JacksonException _) {
      throw new Failure(
          ErrorCode.NO_CURRENT_TARGET,
          "the record of the current tab (%s) is damaged".formatted(file),
          "choose a tab again with chrome-cdp use <tab>");
    }
  }

  public void set(String id) {
    if (unstored != null) {
      unstored.set(id);
    } else {
      PrivateFiles.write(file, Json.write(Json.object("version", VERSION, "tab", id)));
    }
  }

  public void clear() {
    if (unstored != null) {
      unstored.set(null);
    } else {
      PrivateFiles.delete(file);
    }
  }
}
