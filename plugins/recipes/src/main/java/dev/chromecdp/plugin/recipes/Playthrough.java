package dev.chromecdp.plugin.recipes;

import static java.util.Objects.requireNonNull;

import dev.chromecdp.core.Environment;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.targeting.CurrentTab;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Ending;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One run of a playbook. It owns the tab that the first {@code navigate} opens. */
final class Playthrough implements AutoCloseable {
  private final Context context;
  private final boolean keepsTab;
  private final Map<String, String> variables =
      Map.of(Environment.LITERAL, "1", "CALLER_CONTRACT_ENTERED", Instant.now().toString());
  private @Nullable String own;
  private @Nullable String latest;

  /** A step, which learns its tab only when its turn comes. */
  record Order(Playbook.Move move, Playthrough run) implements Steps.Order {
    @Override
    public Ending run(Context context) {
      context.progress(move.label());
      return run.perform(move);
    }
  }

  Playthrough(Context context, boolean keepsTab) {
    this.context = context;
    this.keepsTab = keepsTab;
  }

  List<Steps.Done<Order>> run(Playbook playbook) {
    return Steps.run(
        playbook.moves().stream().map(move -> new Order(move, this)).toList(), context, _ -> {});
  }

  /** The bundle of a step that failed, which is gathered now unless the step did that. */
  Optional<String> evidence(Ending failed) {
    Failure failure = requireNonNull(failed.failure());
    return Optional.ofNullable(failure.evidence().get("evidence_path"))
        .map(String::valueOf)
        .or(
            () ->
                latest == null || failed.cancelled()
                    ? Optional.empty()
                    : Optional.ofNullable(quietly("evidence", "--target=" + latest).result())
                        .map(bundle -> Json.tree(bundle).path("path").asString()));
  }

  /** Nothing is left behind, even if the caller has gone. */
  @Override
  public void close() {
    if (own != null && !keepsTab) {
      boolean cancelled = Thread.interrupted();
      var _ = quietly("close", own);
      if (cancelled) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private Ending perform(Playbook.Move move) {
    List<String> words = new ArrayList<>(move.command());
    if (move.verb().equals("navigate")
        && move.tab() == null
        && own == null
        && words.contains("--")) {
      words.set(0, "open");
      return open(words);
    }
    if (move.verb().equals("wait_for")
        && words.getFirst().equals("assert")
        && !move.args().has("timeout")) {
      words.add(1, "--within-time=%dms".formatted(context.settings().timeout().toMillis()));
    }
    Optional.ofNullable(move.tab())
        .or(() -> Optional.ofNullable(latest))
        .ifPresent(tab -> words.add(1, "--target=" + tab));
    if (move.verb().equals("page_screenshot") && move.args().has("path")) {
      makeFolderFor(move.args().path("path").asString());
    }
    Ending ending = context.step(words, variables).settle();
    if (ending.target() != null) {
      latest = ending.target().id();
    }
    return ending;
  }

  /** The session's current tab stays what it was. */
  private Ending open(List<String> words) {
    CurrentTab current = context.currentTab();
    Optional<String> before = current.get();
    Ending ending = context.step(words, variables).settle();
    Object id =
        ending.failure() != null
            ? ending.failure().evidence().get("id")
            : Json.tree(requireNonNull(ending.result())).path("id").asString();
    if (id != null) {
      own = id.toString();
      latest = own;
      if (!keepsTab) {
        before.ifPresentOrElse(current::set, current::clear);
      }
    }
    return ending;
  }

  /** If it cannot be made, the step says why. */
  private void makeFolderFor(String path) {
    try {
      Files.createDirectories(context.environment().resolve(path).resolveSibling(""));
    } catch (IOException | Failure _) {
      // Left to the step.
    }
  }

  private Ending quietly(String... words) {
    return context.step(List.of(words), Environment.UNRECORDED).settle();
  }
}
