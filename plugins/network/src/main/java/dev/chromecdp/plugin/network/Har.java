package dev.chromecdp.plugin.network;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.chromecdp.capture.net.Report;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Product;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Requests as an HTTP Archive 1.2. It is made from reports, so it has nothing that they lack. */
final class Har {
  private static final int UNKNOWN = -1;
  private static final Pattern NOT_IN_URI =
      Pattern.compile("[^\\w.~:/?#@!$&'()*+,;=%-]|%(?!\\p{XDigit}{2})");
  private static final Pattern AUTHORITY = Pattern.compile("^[\\w+.-]+://[^/?#@]*(?=[/?#]|$)");

  private Har() {}

  static byte[] of(List<Report> requests) {
    Object creator = Json.object("name", "chrome-cdp", "version", Product.VERSION);
    Object entries = requests.stream().map(Har::entry).toList();
    Object log = Json.object("version", "1.2", "creator", creator, "entries", entries);
    return (Json.write(Json.object("log", log)) + "\n").getBytes(UTF_8);
  }

  private static Map<String, Object> entry(Report report) {
    long time = Math.max(report.waitedMs(), requireNonNullElse(report.durationMs(), 0L));
    long wait = report.waitedMs() > 0 ? report.waitedMs() : time;
    Map<String, Object> entry = Json.object("startedDateTime", report.timestamp(), "time", time);
    entry.put("request", request(report));
    entry.put("response", response(report));
    entry.put("cache", Map.of());
    entry.put("timings", Json.object("send", 0, "wait", wait, "receive", time - wait));
    entry.put("_resourceType", report.type());
    entry.putAll(Json.object("comment", report.durationMs() == null ? "pending" : null));
    return entry;
  }

  private static Map<String, Object> request(Report report) {
    Report.Message sent = report.request();
    Map<String, Object> request = Json.object("method", report.method(), "url", uri(report.url()));
    request.putAll(common(report, sent));
    request.put("queryString", query(report.url()));
    request.put("bodySize", sent.size());
    if (sent.body() != null && sent.body().text() != null) {
      request.put("postData", content(sent));
    }
    return request;
  }

  private static Map<String, Object> response(Report report) {
    Report.Message received = report.response();
    Map<String, Object> response =
        Json.object(
            "status", requireNonNullElse(report.status(), 0), "statusText", report.statusText());
    response.putAll(common(report, received));
    Map<String, Object> content = content(received);
    Report.Body body = received.body();
    content.put(
        "size",
        body == null || body.text() == null || body.truncated()
            ? received.size()
            : body.text().getBytes(UTF_8).length);
    response.put("content", content);
    response.put("redirectURL", header(received, "location"));
    response.put("bodySize", report.fromCache() ? 0 : UNKNOWN);
    response.putAll(Json.object("_transferSize", received.size(), "_error", report.error()));
    return response;
  }

  private static Map<String, Object> common(Report report, Report.Message message) {
    List<Object> headers = new ArrayList<>();
    if (message.headers() != null) {
      message
          .headers()
          .forEach(
              (name, values) ->
                  Stream.of(values.split("\n")).forEach(value -> headers.add(pair(name, value))));
    }
    String version = report.protocol().toUpperCase(Locale.ROOT).replaceFirst("^H(?=\\d)", "HTTP/");
    return Json.object(
        "httpVersion", version, "cookies", List.of(), "headers", headers, "headersSize", UNKNOWN);
  }

  private static Map<String, Object> content(Report.Message message) {
    Report.Body body = message.body();
    return Json.object(
        "mimeType",
        header(message, "content-type"),
        "text",
        body == null ? null : body.text(),
        "comment",
        body == null
            ? null
            : body.truncated() ? "truncated" : body.unavailable() ? "unavailable" : null);
  }

  private static String header(Report.Message message, String name) {
    return message.headers() == null ? "" : message.headers().getOrDefault(name, "");
  }

  private static List<Map<String, Object>> query(String url) {
    String[] parts = url.split("#", 2)[0].split("\\?", 2);
    return Stream.of(parts.length < 2 ? new String[0] : parts[1].split("&"))
        .filter(parameter -> !parameter.isEmpty())
        .map(parameter -> parameter.split("=", 2))
        .map(pair -> pair(decoded(pair[0]), pair.length < 2 ? "" : decoded(pair[1])))
        .toList();
  }

  private static Map<String, Object> pair(String name, String value) {
    return Json.object("name", name, "value", value);
  }

  private static String decoded(String text) {
    try {
      return URLDecoder.decode(text, UTF_8);
    } catch (IllegalArgumentException _) {
      return text;
    }
  }

  /** The format wants a strict URI with no fragment. Chrome allows more, and so does our mark. */
  private static String uri(String url) {
    Matcher authority = AUTHORITY.matcher(url);
    int kept = authority.find() ? authority.end() : 0; // An IPv6 host keeps its brackets.
    return url.substring(0, kept)
        + NOT_IN_URI
            .matcher(url.substring(kept).split("#", 2)[0])
            .replaceAll(found -> URLEncoder.encode(found.group(), UTF_8).replace("+", "%20"));
  }
}
