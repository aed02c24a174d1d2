package dev.chromecdp.capture.net;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Text;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.NullNode;

/** A request as it may be shown. Headers and bodies are null unless they were asked for. */
public record Report(
    String id,
    String method,
    String url,
    Kind type,
    boolean fromWorker,
    @Nullable Integer status,
    String statusText,
    String protocol,
    long startedMs,
    Instant startedAt,
    long waitedMs,
    @Nullable Long durationMs,
    boolean fromCache,
    boolean failed,
    @Nullable String error,
    Message request,
    Message response) {
  private static final DateTimeFormatter STAMP =
      DateTimeFormatter.ofPattern("yyyy-MM-dd'T'HH:mm:ss.SSS'Z'").withZone(ZoneOffset.UTC);

  /** One side of the exchange. */
  public record Message(long size, @Nullable Map<String, String> headers, @Nullable Body body) {}

  /** {@code text} is null if there is no body, or it is unavailable. */
  public record Body(@Nullable String text, boolean truncated, boolean unavailable) {
    static final Body NONE = new Body(null, false, false);
  }

  public String timestamp() {
    return STAMP.format(startedAt);
  }

  /** What does not exist yet is null, and what was not asked for is absent. */
  @JsonValue
  public Map<String, Object> fields() {
    Map<String, Object> fields =
        Json.object("id", id, "method", method, "url", url, "type", type, "status", orNull(status));
    fields.put("status_text", statusText);
    fields.put("started_ms", startedMs);
    fields.put("started_at", timestamp());
    fields.put("duration_ms", orNull(durationMs));
    fields.put("request_size", request.size());
    fields.put("response_size", response.size());
    fields.put("from_cache", fromCache);
    fields.putAll(Json.object("from_worker", fromWorker ? true : null));
    fields.put("failed", failed);
    fields.put("error", orNull(error));
    fields.putAll(
        Json.object("request_headers", request.headers(), "response_headers", response.headers()));
    putBody(fields, "request_body", "request_body", request.body());
    putBody(fields, "response_body", "body", response.body());
    return fields;
  }

  /** One line, and under it the headers and bodies: {@code >} sent and {@code <} received. */
  public String forPeople() {
    StringBuilder text =
        new StringBuilder(status != null ? status.toString() : failed ? "ERR" : "...")
            .append(" %s %s %s".formatted(method, Text.cut(url, 300), Text.lower(type.name())));
    text.append(durationMs == null ? " pending" : " " + durationMs + "ms");
    text.append(fromCache ? " cached" : response.size() > 0 ? " " + size(response.size()) : "");
    text.append(fromWorker ? " from a worker" : "");
    text.append(error == null ? "" : " " + error);
    describe(request, "\n  > ", text);
    describe(response, "\n  < ", text);
    return text.toString();
  }

  private static void describe(Message message, String lead, StringBuilder text) {
    if (message.headers() != null) {
      message
          .headers()
          .forEach(
              (name, values) ->
                  values.lines().forEach(v -> text.append(lead).append(name + ": " + v)));
    }
    Body body = message.body();
    if (body != null && body.text() != null) {
      body.text().lines().forEach(line -> text.append(lead).append(line));
      text.append(body.truncated() ? lead + "(cut at net_max_body)" : "");
    } else if (body != null && body.unavailable()) {
      text.append(lead).append("(the body is not text, or Chrome does not hold it)");
    }
  }

  private static void putBody(
      Map<String, Object> fields, String key, String flag, @Nullable Body body) {
    if (body != null) {
      fields.put(key, orNull(body.text()));
      if (body.truncated()) {
        fields.put(flag + "_truncated", true);
      }
      if (body.unavailable()) {
        fields.put(flag + "_unavailable", true);
      }
    }
  }

  private static String size(long bytes) {
    return bytes < 1000
        ? bytes + "B"
        : bytes < 1_000_000
            ? String.format(Locale.ROOT, "%.1fkB", bytes / 1e3)
            : String.format(Locale.ROOT, "%.1fMB", bytes / 1e6);
  }

  private static Object orNull(@Nullable Object value) {
    return value == null ? NullNode.getInstance() : value;
  }
}
