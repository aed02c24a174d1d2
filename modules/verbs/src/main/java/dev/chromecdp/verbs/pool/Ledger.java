package dev.chromecdp.verbs.pool;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Masking;
import dev.chromecdp.core.PrivateFiles;
import dev.chromecdp.core.settings.Settings;
import java.io.BufferedReader;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/**
 * What has become of each job of a run, kept for {@code --resume}. It is a file of JSON lines that
 * is only added to, so a process that is killed can spoil no more than the line it was writing. One
 * run has it at a time, from any number of threads.
 */
public final class Ledger implements AutoCloseable {
  private static final int VERSION = 1;

  /** A second descriptor in this process would undo the lock when it was closed. */
  private static final Set<Path> OPEN = ConcurrentHashMap.newKeySet();

  private final Path path;

  /** Unlike a channel, it is not closed by the interrupt that cancels a worker. */
  private final RandomAccessFile file;

  private final Map<String, Entry> earlier = new LinkedHashMap<>();
  private boolean finished;

  public enum State {
    /** It is known, and has changed nothing. */
    QUEUED,
    /** It may have changed something. */
    BEGUN,
    DONE,
    FAILED
  }

  /** {@code data} is the verb's own. */
  public record Entry(String key, State state, @Nullable JsonNode data) {}

  /** Opens the ledger of the run that these words tell from any other, in the caller's state. */
  public static Ledger of(Settings settings, List<String> identity) {
    return at(
        PrivateFiles.folder(settings.sessionFolder().resolve("runs"))
            .resolve(key(identity) + ".ndjson"));
  }

  public static Ledger at(Path path) {
    // A run that has just been cancelled is still closing its tabs.
    for (Deadline patience = Deadline.in(Duration.ofSeconds(3));
        !OPEN.add(path);
        patience.pause(Duration.ofMillis(20))) {
      if (patience.passed()) {
        throw inUse();
      }
    }
    try {
      PrivateFiles.append(path, "");
      return new Ledger(path);
    } catch (IOException e) {
      OPEN.remove(path);
      throw Failure.file("open", path, e);
    } catch (Failure failure) {
      OPEN.remove(path);
      throw failure;
    }
  }

  /** A short key that stands for a value and does not show it. */
  public static String key(Object value) {
    return UUID.nameUUIDFromBytes(Json.write(value).getBytes(UTF_8)).toString();
  }

  private Ledger(Path path) throws IOException {
    this.path = path;
    file = new RandomAccessFile(path.toFile(), "rw");
    try {
      if (file.getChannel().tryLock() == null) {
        throw inUse();
      }
      read();
    } catch (IOException | Failure e) {
      file.close();
      throw e;
    }
  }

  /** The last entry of each job of earlier runs, in the order in which they were first noted. */
  public Map<String, Entry> earlier() {
    return Collections.unmodifiableMap(earlier);
  }

  /** Whether an earlier run noted something and never came to {@link #finish}. */
  public boolean wasCutShort() {
    return !earlier.isEmpty() && !finished;
  }

  /** Forgets earlier runs, for one without {@code --resume}. */
  public synchronized void restart() {
    earlier.clear();
    try {
      file.setLength(0);
    } catch (IOException e) {
      throw Failure.file("write", path, e);
    }
    append(Map.of("version", VERSION), false);
  }

  /** Notes a job's state. {@code BEGUN} is on the disk itself before this returns. */
  public void note(String key, State state, @Nullable Object data) {
    JsonNode masked = data == null ? null : Json.parse(Masking.document(Json.write(data)));
    append(new Entry(key, state, masked), state == State.BEGUN);
  }

  /** Notes that the run came to its end. */
  public void finish() {
    append(Map.of("finished", true), false);
  }

  @Override
  public void close() {
    try {
      file.close();
    } catch (IOException e) {
      throw Failure.file("write", path, e);
    } finally {
      OPEN.remove(path);
    }
  }

  private void read() throws IOException {
    // The stream shares the locked descriptor, and so is not closed.
    var lines = new BufferedReader(new InputStreamReader(new FileInputStream(file.getFD()), UTF_8));
    long size = file.length();
    long whole = 0;
    for (String line = lines.readLine(); line != null; line = lines.readLine()) {
      long end = whole + line.getBytes(UTF_8).length + 1;
      if (end > size) {
        break; // It was cut off, so nothing was done on the strength of it.
      }
      take(line, whole == 0);
      whole = end;
    }
    file.setLength(whole);
    file.seek(whole);
    if (whole == 0) {
      restart();
    }
  }

  private void take(String line, boolean first) {
    try {
      JsonNode fields = Json.parse(line);
      finished = fields.has("finished");
      if (first && fields.path("version").asInt(0) != VERSION) {
        throw unreadable("is from another version");
      } else if (!first && !finished) {
        earlier.put(fields.required("key").asString(), Json.as(Entry.class, fields));
      }
    } catch (JacksonException _) {
      throw unreadable("is damaged");
    }
  }

  private void append(Object line, boolean lasting) {
    byte[] bytes = (Json.write(line) + "\n").getBytes(UTF_8);
    try {
      synchronized (this) {
        file.write(bytes);
      }
      if (lasting) {
        file.getFD().sync();
      }
    } catch (IOException e) {
      throw Failure.file("write", path, e);
    }
  }

  private Failure unreadable(String reason) {
    return Failure.usage(
        "the record of the earlier run (%s) %s".formatted(path, reason),
        "delete it to begin anew, which does everything again");
  }

  private static Failure inUse() {
    return Failure.usage("the same run is under way already", "wait for it to end, or stop it");
  }
}
