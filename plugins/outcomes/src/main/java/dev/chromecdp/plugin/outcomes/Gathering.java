package dev.chromecdp.plugin.outcomes;

import static java.util.Objects.requireNonNull;

import dev.chromecdp.addressing.Page;
import dev.chromecdp.capture.Picture;
import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Environment;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Redaction;
import dev.chromecdp.targeting.TabInfo;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Ending;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * The parts of a bundle, in a few seconds of their own. Text comes from the verbs that print it, so
 * it is redacted and bound by the policy as they are. A part that cannot be had is left out.
 */
final class Gathering {
  static final Duration USUAL_WINDOW = Duration.ofSeconds(5);

  private static final Duration LONGEST = Duration.ofSeconds(3);
  private static final int MOST_ENTRIES = 200;

  private final Context context;
  private final Instant now = Instant.now().truncatedTo(ChronoUnit.MILLIS);
  private final Deadline deadline = Deadline.in(LONGEST);
  private final Map<Part, JsonNode> documents = new EnumMap<>(Part.class);
  private final Map<Part, String> missing = new EnumMap<>(Part.class);
  private final TabInfo tab;
  private final @Nullable String schema;
  private @Nullable Picture picture;

  /** Requests go back as far as {@code window}, or to the last action if that is further. */
  Gathering(Context context, Set<Part> wanted, Duration window, @Nullable String schema) {
    this.context = context;
    this.schema = schema;
    tab = context.shown(context.tab().info(deadline));
    Duration sinceAction = Duration.between(context.tab().actedAt(), now).plusMillis(100);
    long windowMs = Math.max(window.toMillis(), sinceAction.toMillis());
    // What needs no renderer comes first, and the picture before a large document.
    for (Part part :
        List.of(
            Part.NETWORK,
            Part.CONSOLE,
            Part.SCREENSHOT,
            Part.PHASH,
            Part.GATE,
            Part.CONTRACT_FACTS,
            Part.SCHEMA_DIFF,
            Part.DOM)) {
      try {
        if (wanted.contains(part)) {
          context
              .page()
              .by(deadline, () -> gather(part, windowMs))
              .ifPresent(found -> documents.put(part, Json.tree(found)));
        }
      } catch (Failure failure) {
        if (failure.code() == ErrorCode.CANCELLED) {
          throw failure;
        }
        missing.put(part, failure.getMessage());
      }
    }
    if (!wanted.contains(Part.SCREENSHOT)) {
      picture = null;
    }
  }

  Instant time() {
    return now;
  }

  TabInfo tab() {
    return tab;
  }

  Map<Part, JsonNode> documents() {
    return documents;
  }

  Optional<Picture> picture() {
    return Optional.ofNullable(picture);
  }

  /** Why each part that is left out could not be had. */
  Map<Part, String> missing() {
    return missing;
  }

  private Optional<Object> gather(Part part, long windowMs) {
    Page page = context.page();
    return switch (part) {
      case DOM ->
          Optional.of(
              Json.object(
                  "format", "html", "html", Redaction.text(read("html").path("html").asString())));
      case SCREENSHOT -> {
        var _ = photograph();
        yield Optional.empty();
      }
      case PHASH ->
          Optional.of(
              Json.object(
                  "algorithm",
                  PerceptualHash.ALGORITHM,
                  "hash_hex",
                  PerceptualHash.of(photograph().image()).hex()));
      case NETWORK ->
          Optional.of(
                  read("net", "--since=" + windowMs + "ms", "--limit=" + MOST_ENTRIES)
                      .path("requests"))
              .filter(entries -> !entries.isEmpty())
              .map(
                  entries ->
                      Json.object(
                          "window_ms",
                          windowMs,
                          "captured_at",
                          now.toString(),
                          "entries",
                          entries));
      case CONSOLE ->
          Optional.of(read("console", "--limit=" + MOST_ENTRIES).path("messages"))
              .filter(entries -> !entries.isEmpty())
              .map(entries -> Json.object("max_entries", MOST_ENTRIES, "entries", entries));
      case CONTRACT_FACTS ->
          Optional.of(Json.object("facts", page.steadily(() -> Metrics.facts(page))));
      case SCHEMA_DIFF -> Optional.of(read("extract", "--schema=" + schema));
      case GATE ->
          page.steadily(() -> page.documents().top().call(Scene.SCRIPT, "asksToSignIn").asBoolean())
              ? Optional.of(Json.object("detected", true, "kind", "login", "url", tab.url()))
              : Optional.empty();
    };
  }

  private Picture photograph() {
    if (picture == null) {
      picture = Scene.photograph(context);
    }
    return picture;
  }

  private JsonNode read(String... command) {
    List<String> arguments = new ArrayList<>(List.of(command));
    arguments.add("--target=" + tab.id());
    arguments.add("--timeout=%dms".formatted(Math.max(500, deadline.remaining().toMillis())));
    Ending ending = context.step(arguments, Environment.UNRECORDED).settle();
    if (ending.failure() != null) {
      throw ending.failure();
    }
    return Json.tree(requireNonNull(ending.result()));
  }
}
