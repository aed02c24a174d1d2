package dev.chromecdp.plugin.network;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.chromecdp.core.Redaction;
import dev.chromecdp.verbs.Result;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A rule for a tab's requests.
 *
 * @param lean whether it binds only images, media and fonts
 * @param admits the documents whose requests the caller that made it may interfere with
 */
record Route(
    String id,
    Glob pattern,
    boolean lean,
    Treatment treatment,
    Predicate<String> admits,
    AtomicLong hits) {
  static final List<String> HEAVY = List.of("Image", "Media", "Font");

  /** A route as it is listed. */
  record Shown(
      String id,
      String pattern,
      String action,
      @Nullable String preset,
      @Nullable Integer status,
      @Nullable Integer bodyBytes,
      long hits)
      implements Result {
    @Override
    public String forPeople() {
      return "%s %s %s"
          .formatted(
              id,
              pattern,
              status != null
                  ? "answers " + status
                  : preset != null ? "blocks images, media and fonts" : "is blocked");
    }
  }

  boolean binds(String url, String type, String document) {
    return (!lean || HEAVY.contains(type)) && pattern.matches(url) && admits.test(document);
  }

  Shown shown() {
    String text = Redaction.url(pattern.text());
    return switch (treatment) {
      case Treatment.Block _ ->
          new Shown(id, text, "block", lean ? "lean" : null, null, null, hits.get());
      case Treatment.Answer(int status, var _, String body) ->
          new Shown(id, text, "answer", null, status, body.getBytes(UTF_8).length, hits.get());
    };
  }
}
