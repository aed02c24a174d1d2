package dev.chromecdp.plugin.form.totp;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Environment;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.PrivateFiles;
import dev.chromecdp.core.ProcessLock;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** The user's store of secrets: one private file, replaced whole. */
public final class Seeds {
  private static final int VERSION = 1;

  private final Environment environment;
  private final Path file;
  private final Seal seal;

  /** {@code sealed} is the {@link Seed}. */
  record Entry(String domain, @Nullable String issuer, String addedAt, String sealed) {}

  public Seeds(Environment environment) {
    this.environment = environment;
    file = environment.stateFolder().resolve("totp.json");
    seal = new Seal(file.resolveSibling("totp.key"));
  }

  /** The one that is stored for exactly this domain, or else the one in its variable. */
  public Seed of(Domain domain) {
    return all().stream()
        .filter(entry -> entry.domain().equals(domain.name()))
        .findAny()
        .map(entry -> Json.as(Seed.class, Json.parse(seal.open(entry.sealed(), entry.domain()))))
        .or(() -> domain.variable().flatMap(environment::variable).map(Seed::parse))
        .orElseThrow(() -> missing(domain));
  }

  /** By domain. */
  List<Entry> all() {
    String text = PrivateFiles.read(file).orElse(null);
    if (text == null) {
      return List.of();
    }
    try {
      JsonNode json = Json.parse(text);
      JsonNode entries = json.path("entries");
      if (json.path("version").asInt(0) == VERSION
          && entries.isArray()
          && entries.valueStream().allMatch(Seeds::isWhole)) {
        return Json.listOf(Entry.class, entries);
      }
    } catch (JacksonException _) {
      // It is refused below.
    }
    throw new Failure(
        ErrorCode.GENERIC,
        file + " is damaged, or is from a later version",
        "restore it, move it aside, or upgrade chrome-cdp");
  }

  /** Gives whether it replaced one. */
  boolean add(Domain domain, Seed seed) {
    String now = Instant.now().truncatedTo(ChronoUnit.SECONDS).toString();
    return replace(
        domain,
        () ->
            Stream.of(
                new Entry(
                    domain.name(),
                    seed.issuer(),
                    now,
                    seal.close(Json.write(seed), domain.name()))));
  }

  void remove(Domain domain) {
    if (!replace(domain, Stream::empty)) {
      throw missing(domain);
    }
  }

  /** Under a lock, so that two additions at once lose neither a secret nor the key. */
  private boolean replace(Domain domain, Supplier<Stream<Entry>> successor) {
    Path lock = file.resolveSibling("totp.lock");
    synchronized (Seeds.class) {
      try (ProcessLock _ =
          ProcessLock.take(lock, Deadline.in(Duration.ofSeconds(10)))
              .orElseThrow(
                  () ->
                      new Failure(
                          ErrorCode.GENERIC, "another process holds " + lock, "try again"))) {
        List<Entry> entries = new ArrayList<>(all());
        boolean had = entries.removeIf(entry -> entry.domain().equals(domain.name()));
        successor.get().forEach(entries::add);
        entries.sort(Comparator.comparing(Entry::domain));
        PrivateFiles.write(
            file, Json.write(Json.object("version", VERSION, "entries", entries)) + "\n");
        return had;
      }
    }
  }

  private static boolean isWhole(JsonNode entry) {
    return Stream.of("domain", "added_at", "sealed").allMatch(key -> entry.path(key).isString());
  }

  private static Failure missing(Domain domain) {
    return new Failure(
        ErrorCode.GENERIC,
        "there is no one-time code secret for " + domain.name(),
        "chrome-cdp totp list shows the domains; the user adds one with chrome-cdp totp add");
  }
}
