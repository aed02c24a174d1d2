package dev.chromecdp.plugin.console;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.targeting.Browser;
import dev.chromecdp.targeting.Tab;
import dev.chromecdp.transport.CdpError;
import dev.chromecdp.transport.Session;
import dev.chromecdp.verbs.Context;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * A performance trace, from its start until it has been saved. Chrome holds the data, and records
 * one at a time. It is begun in a tab's session, since that is how DevTools learns which page it is
 * about.
 */
final class Trace {
  private final Session session;
  private final TraceFile file;
  private final CompletableFuture<JsonNode> complete = new CompletableFuture<>();
  private boolean ended;

  /** A browser's trace, if it has one, for one command at a time. */
  static final class Slot {
    private final ReentrantLock lock = new ReentrantLock();
    @Nullable Trace trace;

    static <T> T with(Context context, Function<Slot, T> work) {
      Browser browser = context.browser();
      Slot slot = browser.session().attachments().get(Slot.class, Slot::new);
      return context.deadline().holding(slot.lock, "another trace command", () -> work.apply(slot));
    }
  }

  /** {@code file} is where it goes unless {@code trace stop} says otherwise. */
  Trace(Tab tab, List<String> categories, TraceFile file, Deadline deadline) {
    session = tab.session();
    this.file = file;
    tab.requireResponsive();
    try {
      deadline.await(
          session.send(
              "Tracing.start",
              "transferMode",
              "ReturnAsStream",
              "streamCompression",
              "gzip",
              "traceConfig",
              Json.object("includedCategories", categories, "excludedCategories", List.of("*"))),
          "Chrome to begin tracing");
    } catch (CdpError error) {
      throw new Failure(
          ErrorCode.CDP_ERROR,
          error.getMessage(),
          "Chrome records one trace at a time; stop the one in DevTools or another tool");
    } catch (Failure failure) {
      session.post("Tracing.end"); // It may yet begin, and nobody would know to end it.
      throw failure;
    }
    Runnable release = tab.wakefulness().hold();
    Runnable deafen = session.on("Tracing.tracingComplete", complete::complete);
    var _ = complete.thenRun(release).thenRun(deafen);
    session.onEnd(() -> complete.completeExceptionally(lost()));
  }

  TraceFile file() {
    return file;
  }

  boolean isLost() {
    return session.ended();
  }

  /** Ends the recording if it goes on, and gives its data from the beginning, gzipped. */
  TraceStream finish(Context context) {
    if (!ended) {
      ended = true;
      session.post("Tracing.end");
    }
    context.progress("collecting the trace");
    JsonNode outcome = context.deadline().await(complete, "Chrome to collect the trace");
    return new TraceStream(session, outcome.path("stream").asString(""), context);
  }

  /** Whether Chrome's buffer filled before the end. Known once it is finished. */
  boolean truncated() {
    return complete.join().path("dataLossOccurred").asBoolean(false);
  }

  static Failure lost() {
    return new Failure(
        ErrorCode.TARGET_NOT_FOUND,
        "the traced tab has been closed, and Chrome dropped its trace",
        "trace again, and run trace stop before the tab is closed");
  }
}
