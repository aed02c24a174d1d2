package dev.chromecdp.plugin.outcomes;

import static java.util.stream.Collectors.joining;

import dev.chromecdp.capture.Picture;
import dev.chromecdp.core.Resources;
import dev.chromecdp.core.Text;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** A bundle as one page that loads nothing and runs nothing. What the tab said stays text. */
record BundlePage(
    String headline, JsonNode manifest, Map<Part, JsonNode> documents, Optional<Picture> picture) {
  private static final int MOST_MARKUP = 200_000;

  String html() {
    JsonNode tab = manifest.path("target");
    return """
    <!doctype html>
    <html lang="en">
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
    <meta name="viewport" content="width=device-width">
    <title>Evidence: %1$s</title>
    <style>
    %2$s</style>
    <header class="%3$s"><h1>%1$s</h1><p><b>%4$s</b> %5$s</p><p>%6$s</p></header>
    %7$s
    </html>
    """
        .formatted(
            Text.markup(headline.substring(0, 1).toUpperCase(Locale.ROOT) + headline.substring(1)),
            Resources.text(BundlePage.class, "bundle.css"),
            text(manifest, "verdict"),
            text(tab, "title"),
            text(tab, "url"),
            text(manifest, "captured_at"),
            String.join("\n", findings(), screenshot(), console(), network(), missing(), folded()));
  }

  private String findings() {
    return table(
        "What went wrong",
        List.of("Part", "Expected", "Seen"),
        manifest
            .path("failed_assertions")
            .valueStream()
            .map(
                each ->
                    row(false, text(each, "name"), text(each, "expected"), text(each, "actual"))));
  }

  private String screenshot() {
    return picture
        .map(
            shot ->
                "<h2>The page</h2><img alt=\"The viewport\" src=\"data:image/png;base64,%s\">"
                    .formatted(Base64.getEncoder().encodeToString(shot.bytes())))
        .orElse("");
  }

  private String console() {
    return table(
        "Console",
        List.of("Level", "Message", "From"),
        entries(Part.CONSOLE)
            .map(
                each ->
                    row(
                        text(each, "level").equals("error"),
                        text(each, "level"),
                        (text(each, "text") + "\n" + text(each, "stack")).strip(),
                        text(each, "url"))));
  }

  private String network() {
    return table(
        "Requests",
        List.of("Status", "Request", "Took"),
        entries(Part.NETWORK)
            .filter(each -> !text(each, "url").startsWith("data:"))
            .map(
                each ->
                    row(
                        each.path("status").asInt(0) >= 400 || each.hasNonNull("error"),
                        each.hasNonNull("status")
                            ? text(each, "status")
                            : each.hasNonNull("error") ? text(each, "error") : "pending",
                        text(each, "method")
                            + " "
                            + Text.markup(Text.cut(each.path("url").asString(), 500)),
                        each.hasNonNull("duration_ms") ? text(each, "duration_ms") + " ms" : "")));
  }

  private String missing() {
    return table(
        "Left out",
        List.of("Part", "Why"),
        manifest
            .path("missing")
            .propertyStream()
            .map(
                each ->
                    row(
                        false,
                        Text.markup(Text.lower(each.getKey())),
                        Text.markup(each.getValue().asString()))));
  }

  private String folded() {
    JsonNode dom = documents.get(Part.DOM);
    return (manifest.has("evidence")
            ? details("Every part that was judged", manifest.path("evidence").toPrettyString())
            : "")
        + Optional.ofNullable(documents.get(Part.SCHEMA_DIFF))
            .map(diff -> details("The page against the schema", diff.toPrettyString()))
            .orElse("")
        + (dom == null
            ? ""
            : details("The page's HTML", Text.cut(dom.path("html").asString(), MOST_MARKUP)));
  }

  private Stream<JsonNode> entries(Part part) {
    return Optional.ofNullable(documents.get(part)).stream()
        .flatMap(document -> document.path("entries").valueStream());
  }

  private static String details(String summary, String content) {
    return "<details><summary>%s</summary><pre>%s</pre></details>\n"
        .formatted(summary, Text.markup(content));
  }

  private static String table(String title, List<String> headers, Stream<String> rows) {
    String body = rows.collect(joining("\n"));
    return body.isEmpty()
        ? ""
        : "<h2>%s</h2>\n<table class=\"%s\"><tr><th>%s\n%s</table>"
            .formatted(title, Text.lower(title), String.join("<th>", headers), body);
  }

  /** The cells have been escaped. */
  private static String row(boolean bad, String... cells) {
    return (bad ? "<tr class=\"bad\"><td>" : "<tr><td>")
        + String.join("</td><td>", cells)
        + "</td></tr>";
  }

  private static String text(JsonNode object, String key) {
    return object.hasNonNull(key) ? Text.markup(object.path(key).asString()) : "";
  }
}
