package dev.chromecdp.verbs.pool;

import dev.chromecdp.core.Audience;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.transport.Grid;
import dev.chromecdp.verbs.OnlyFor;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags of a verb that has a {@link Pool}, as a picocli mixin. */
public final class PoolFlags {
  private static final int USUAL = 3;
  private static final int MOST_IN_ONE_BROWSER = 32;
  private static final int MOST_ON_A_GRID = 500;

  @Option(
      names = "--concurrency",
      paramLabel = "<n>",
      description = "How many tabs work at once. Default: 3.")
  private @Nullable Integer concurrency;

  @Option(names = "--isolate", description = "Use throw-away cookies and storage, not yours.")
  private boolean isolate;

  @Option(names = "--resume", description = "Go on where the same command stopped.")
  private boolean resume;

  @OnlyFor(Audience.PERSON)
  @Option(
      names = "--grid",
      paramLabel = "<url>",
      description = "Take a browser for each worker from this Selenium Grid.")
  private @Nullable String grid;

  @OnlyFor(Audience.PERSON)
  @Option(
      names = "--context",
      paramLabel = "<file>",
      description = "With --grid or --isolate: sign in with this file from context export.")
  private @Nullable String contextFile;

  public PoolFlags() {}

  /** For the verb's own {@code validate}. */
  public void validate(Settings settings) {
    int most = grid().isPresent() ? MOST_ON_A_GRID : MOST_IN_ONE_BROWSER;
    if (concurrency() < 1 || concurrency() > most) {
      throw Failure.usage(
          "--concurrency cannot be " + concurrency,
          "give 1 to %d, or up to %d with --grid".formatted(MOST_IN_ONE_BROWSER, MOST_ON_A_GRID));
    }
    if (contextFile != null && grid == null && !isolate) {
      throw Failure.usage(
          "--context would replace the cookies of your own browser",
          "add --isolate or --grid, or run context import first");
    }
    if (settings.flag(Setting.TARGET).isPresent()
        || settings.environment().bounds().pin() != null) {
      throw Failure.usage(
          "workers have tabs of their own, and this command is tied to one tab",
          "leave out --target");
    }
  }

  /** Whether any of them was given. */
  public boolean given() {
    return concurrency != null || isolate || resume || grid != null || contextFile != null;
  }

  public int concurrency() {
    return Objects.requireNonNullElse(concurrency, USUAL);
  }

  public boolean resume() {
    return resume;
  }

  boolean isolate() {
    return isolate;
  }

  Optional<Grid> grid() {
    return Optional.ofNullable(grid).map(Grid::new);
  }

  /** The step that signs a fresh browser in. */
  Optional<List<String>> signIn() {
    return Optional.ofNullable(contextFile).map(file -> List.of("context", "import", "--", file));
  }
}
