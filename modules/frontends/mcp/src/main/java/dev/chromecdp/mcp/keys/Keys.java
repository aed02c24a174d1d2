package dev.chromecdp.mcp.keys;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Environment;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.PrivateFiles;
import dev.chromecdp.core.ProcessLock;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The user's keys, a line each. The file is read for every question, so a change holds at once. */
public final class Keys {
  private static final int VERSION = 1;
  private static final long USE_PRECISION_MILLIS = 60_000;

  private final Path file;

  public Keys(Environment environment) {
    file = environment.stateFolder().resolve("auth/api-keys.jsonl");
  }

  /** Those that are neither revoked nor expired. */
  public List<ApiKey> active() {
    return all().stream().filter(key -> key.state().equals("active")).toList();
  }

  /** The active key with this text. Every key is compared, so the time tells nothing. */
  public Optional<ApiKey> admit(String secret) {
    byte[] hash = ApiKey.hash(secret).getBytes(UTF_8);
    Optional<ApiKey> found =
        active().stream()
            .filter(key -> MessageDigest.isEqual(hash, key.hash().getBytes(UTF_8)))
            .reduce((first, _) -> first);
    found
        .filter(
            key ->
                key.lastUsedAt() == null
                    || System.currentTimeMillis() - key.lastUsedAt() > USE_PRECISION_MILLIS)
        .ifPresent(
            used ->
                change(
                    keys -> keys.replaceAll(key -> key.id().equals(used.id()) ? key.used() : key)));
    return found;
  }

  List<ApiKey> all() {
    List<ApiKey> keys = new ArrayList<>();
    for (String line : PrivateFiles.read(file).orElse("").replace("\uFEFF", "").lines().toList()) {
      if (!line.isBlank()) {
        keys.add(read(line, keys.size() + 1));
      }
    }
    return keys;
  }

  void add(ApiKey key) {
    change(keys -> keys.add(key));
  }

  /** Revokes a key, and adds in the same step whatever {@code successors} makes of it. */
  void revoke(String id, Function<ApiKey, List<ApiKey>> successors) {
    change(
        keys -> {
          ApiKey old =
              keys.stream()
                  .filter(key -> key.id().equals(id.strip()))
                  .findFirst()
                  .orElseThrow(
                      () ->
                          new Failure(
                              ErrorCode.GENERIC,
                              // What was typed may be the key itself.
                              "there is no key with that id",
                              "chrome-cdp admin keys list shows the ids, which begin with k_"));
          keys.set(keys.indexOf(old), old.revoked());
          keys.addAll(successors.apply(old));
        });
  }

  /** Under a lock, or a server that notes a use could write back a key that was just revoked. */
  private synchronized void change(Consumer<List<ApiKey>> edit) {
    try (ProcessLock _ =
        ProcessLock.take(file.resolveSibling("api-keys.lock"), Deadline.in(Duration.ofSeconds(10)))
            .orElseThrow(
                () ->
                    new Failure(ErrorCode.GENERIC, "another process holds " + file, "try again"))) {
      List<ApiKey> keys = all();
      edit.accept(keys);
      PrivateFiles.write(
          file,
          keys.stream()
              .map(key -> Json.write(((ObjectNode) Json.tree(key)).put("version", VERSION)) + "\n")
              .collect(Collectors.joining()));
    }
  }

  private ApiKey read(String line, int number) {
    try {
      JsonNode json = Json.parse(line);
      if (json.path("version").asInt(0) == VERSION
          && Stream.of("keyId", "keyHash", "tenantId", "scopes", "description")
              .allMatch(json::hasNonNull)) {
        return Json.as(ApiKey.class, json);
      }
    } catch (JacksonException _) {
      // It is refused below.
    }
    throw new Failure(
        ErrorCode.GENERIC,
        "entry %d of %s is damaged, or is from a later version".formatted(number, file),
        "remove that line, or upgrade chrome-cdp");
  }
}
