package dev.chromecdp.plugin.crawl;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.OutputFile;
import dev.chromecdp.core.Redaction;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** The folder of a crawl. A page's file has the same name in every run, and no other page's. */
final class Shelf {
  private static final int LONGEST_STEM = 60;

  private final Path folder;
  private final String extension;

  /** Fails now if it cannot be written. */
  Shelf(Path folder, String extension) {
    this.folder = folder;
    this.extension = extension;
    try {
      Files.createDirectories(folder);
    } catch (IOException e) {
      throw Failure.file("create", folder, e);
    }
    var _ = OutputFile.beside(folder.resolve("index"));
  }

  /** {@code fields} are those of the page's result. */
  Path put(Frontier.Target page, Map<String, Object> fields) {
    String text =
        switch (extension) {
          case "json" -> Json.write(fields);
          case "md" ->
              "---\nurl: %s\ntitle: %s\n---\n\n%s"
                  .formatted(
                      Json.write(fields.get("url")),
                      Json.write(fields.get("title")),
                      fields.get("content"));
          default -> String.valueOf(fields.get("content"));
        };
    return OutputFile.replacing(path(page)).write((text + "\n").getBytes(UTF_8));
  }

  /** Makes one table of the pages' files, those of earlier runs too. */
  Path table(String header, List<Frontier.Target> pages, Function<JsonNode, Stream<String>> rows) {
    String text =
        Stream.concat(Stream.of(header), pages.stream().map(this::read).flatMap(rows))
            .collect(Collectors.joining("\n", "", "\n"));
    return OutputFile.beside(folder.resolve("data.csv")).write(text.getBytes(UTF_8));
  }

  private JsonNode read(Frontier.Target page) {
    try {
      return Json.parse(Files.readString(path(page)));
    } catch (IOException | JacksonException _) {
      throw new Failure(
          ErrorCode.GENERIC, path(page) + " is gone or damaged", "crawl again without --resume");
    }
  }

  private Path path(Frontier.Target page) {
    String words =
        Urls.path(Redaction.url(page.url()))
            .replaceAll("[^A-Za-z0-9]+", "-")
            .replaceAll("^-|-$", "");
    String stem =
        words.isEmpty() ? "index" : words.substring(0, Math.min(words.length(), LONGEST_STEM));
    return folder.resolve(
        "%s-%s.%s".formatted(stem, page.key().replace("-", "").substring(0, 12), extension));
  }
}
