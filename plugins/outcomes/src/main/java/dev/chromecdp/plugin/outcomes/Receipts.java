package dev.chromecdp.plugin.outcomes;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Masking;
import dev.chromecdp.core.PrivateFiles;
import dev.chromecdp.core.Written;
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
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The records of contracts that succeeded under an idempotency key, for a day. */
record Receipts(Context context) {
  private static final int VERSION = 1;
  private static final Duration KEPT = Duration.ofDays(1);

  /** Runs of one key take turns, so the second finds what the first did. */
  private record Turns(Map<Path, ReentrantLock> locks) {}

  Result once(String contract, String key, List<String> command, Supplier<Result> run) {
    Path folder = PrivateFiles.folder(context.environment().stateFolder().resolve("contracts"));
    Path file =
        folder.resolve(digest(List.of(context.currentTab().session(), contract, key)) + ".json");
    String fingerprint = digest(List.of(key, command));
    ReentrantLock turn =
        context
            .host()
            .services()
            .get(Turns.class, () -> new Turns(new ConcurrentHashMap<>()))
            .locks()
            .computeIfAbsent(file, _ -> new ReentrantLock());
    return context
        .deadline()
        .holding(
            turn,
            "another run with this idempotency_key",
            () -> {
              dropOld(folder);
              return PrivateFiles.read(file)
                  .map(kept -> recalled(kept, fingerprint, file))
                  .orElseGet(() -> keep(run.get(), fingerprint, file));
            });
  }

  private Result keep(Result result, String fingerprint, Path file) {
    try {
      PrivateFiles.write(
          file,
          Json.write(
              Json.object(
                  "version", VERSION, "command", fingerprint, "record", Masking.tree(result))));
    } catch (Failure failure) {
      context.note("warning: a second run will not know of this one: " + failure.getMessage());
    }
    return result;
  }

  private static Result recalled(String text, String fingerprint, Path file) {
    JsonNode kept = Written.parse(text, file.toString());
    if (!kept.path("command").asString("").equals(fingerprint)) {
      throw Failure.usage(
          "this idempotency_key was used for another command", "give each action a key of its own");
    }
    Map<String, Object> record = new LinkedHashMap<>();
    kept.path("record").forEachEntry(record::put);
    record.put("from_cache", true);
    return new Result.Fields(
        "%s: done at %s, and not run again"
            .formatted(
                kept.at("/record/contract_id").asString(),
                Instant.ofEpochMilli(kept.at("/record/ended_at").asLong())),
        false,
        record);
  }

  private static void dropOld(Path folder) {
    long oldest = Instant.now().minus(KEPT).toEpochMilli();
    try (Stream<Path> files = Files.list(folder)) {
      files.filter(each -> each.toFile().lastModified() < oldest).forEach(PrivateFiles::delete);
    } catch (IOException e) {
      throw Failure.file("read", folder, e);
    }
  }

  private static String digest(Object value) {
    return UUID.nameUUIDFromBytes(Json.write(value).getBytes(UTF_8)).toString();
  }
}
