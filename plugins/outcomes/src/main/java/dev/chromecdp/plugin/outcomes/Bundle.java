package dev.chromecdp.plugin.outcomes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Masking;
import dev.chromecdp.core.PrivateFiles;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A folder of evidence that only its user can read. */
record Bundle(String id, Path folder) {
  static final String PAGE = "index.html";

  private static final int VERSION = 1;
  private static final Duration KEPT = Duration.ofDays(7);
  private static final int MOST_KEPT = 200;

  /** A bundle that has been written. */
  record Kept(Path folder, Result result) {}

  /** A new one among our own, of which the old are deleted now. */
  static Bundle usual(Context context) {
    Path all = PrivateFiles.folder(context.environment().stateFolder().resolve("evidence"));
    List<Path> newestFirst =
        list(all).stream()
            .map(each -> Map.entry(each, each.toFile().lastModified()))
            .sorted(Map.Entry.<Path, Long>comparingByValue().reversed())
            .map(Map.Entry::getKey)
            .toList();
    long oldest = Instant.now().minus(KEPT).toEpochMilli();
    IntStream.range(0, newestFirst.size())
        .filter(i -> i >= MOST_KEPT - 1 || newestFirst.get(i).toFile().lastModified() < oldest)
        .mapToObj(newestFirst::get)
        .forEach(Bundle::discard);
    return inside(all);
  }

  /** The folder itself if it is new or empty, and otherwise a new one inside it. */
  static Bundle at(Path folder) {
    return list(folder).isEmpty()
        ? new Bundle(UUID.randomUUID().toString(), folder)
        : inside(folder);
  }

  Kept write(Gathering gathered, String headline, @Nullable Judgement judged) {
    Map<Part, JsonNode> documents = new LinkedHashMap<>();
    gathered.documents().forEach((part, json) -> documents.put(part, Masking.tree(json)));
    Map<String, byte[]> files = new LinkedHashMap<>();
    documents.forEach((part, json) -> files.put(part.fileName(), Json.write(json).getBytes(UTF_8)));
    gathered.picture().ifPresent(picture -> files.put(Part.SCREENSHOT.fileName(), picture.bytes()));
    List<String> parts = List.copyOf(files.keySet());
    Map<String, Object> manifest =
        Json.object(
            "version",
            VERSION,
            "bundle_id",
            id,
            "captured_at",
            gathered.time().toString(),
            "target",
            gathered.tab(),
            "parts",
            parts,
            "missing",
            gathered.missing().isEmpty() ? null : gathered.missing(),
            "verdict",
            judged == null ? null : judged.verdict(),
            "failed_assertions",
            judged == null ? null : judged.grounds(),
            "evidence",
            judged);
    JsonNode shown = Masking.tree(manifest);
    files.put("bundle.json", Json.write(shown).getBytes(UTF_8));
    files.put(
        PAGE,
        new BundlePage(headline, shown, documents, gathered.picture()).html().getBytes(UTF_8));
    files.forEach((name, content) -> PrivateFiles.write(folder.resolve(name), content));
    return new Kept(
        folder,
        Result.of(
            "path: %s\nopen: %s%s"
                .formatted(
                    folder,
                    folder.resolve(PAGE),
                    gathered.missing().entrySet().stream()
                        .map(
                            each ->
                                "\nno %s: %s".formatted(each.getKey().fileName(), each.getValue()))
                        .collect(joining())),
            "bundle_id",
            id,
            "path",
            folder.toString(),
            "page",
            folder.resolve(PAGE).toString(),
            "size_bytes",
            files.values().stream().mapToLong(content -> content.length).sum(),
            "parts",
            parts,
            "missing",
            manifest.get("missing"),
            "inconclusive_reason",
            parts.isEmpty() ? "none of the parts had any data" : null));
  }

  private static Bundle inside(Path parent) {
    String id = UUID.randomUUID().toString();
    return new Bundle(id, parent.resolve(id));
  }

  /** Another command may be discarding it too. */
  private static void discard(Path bundle) {
    try {
      if (Files.isDirectory(bundle, java.nio.file.LinkOption.NOFOLLOW_LINKS)) {
        list(bundle).forEach(PrivateFiles::delete);
        PrivateFiles.delete(bundle);
      }
    } catch (Failure _) {
      // What someone has put there is theirs.
    }
  }

  private static List<Path> list(Path folder) {
    try (Stream<Path> files = Files.exists(folder) ? Files.list(folder) : Stream.empty()) {
      return files.toList();
    } catch (IOException e) {
      throw Failure.file("use the folder", folder, e);
    }
  }
}
