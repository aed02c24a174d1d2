package dev.chromecdp.mcp.protocol;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Text;
import dev.chromecdp.mcp.tools.Job;
import dev.chromecdp.mcp.tools.Runner;
import dev.chromecdp.mcp.tools.ToolResult;
import java.time.Duration;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import tools.jackson.databind.JsonNode;

/** Runs each {@code tools/call} on a thread of its own, and keeps count. */
public final class Calls {
  private static final int MOST_AT_ONCE = 128;

  private final Runner runner;
  private final Consumer<String> log;
  private final Set<Job> running = ConcurrentHashMap.newKeySet();
  private final Map<Tally, LongAdder> tallies = new ConcurrentHashMap<>();

  /** Platform threads, which a young JVM wakes sooner than virtual ones. */
  private final ExecutorService threads =
      Executors.newCachedThreadPool(Thread.ofPlatform().daemon().name("call-", 1).factory());

  /** {@code outcome} is ok, error or cancelled. */
  public record Tally(String tool, String outcome) {}

  public Calls(Runner runner, Consumer<String> log) {
    this.runner = runner;
    this.log = log;
  }

  public int running() {
    return running.size();
  }

  public Map<Tally, LongAdder> tallies() {
    return Collections.unmodifiableMap(tallies);
  }

  /** Cancels every call, and waits a little for each to let go of what it holds. */
  public void stop() {
    running.forEach(Job::cancel);
    awaitRest(Duration.ofSeconds(2));
  }

  void awaitRest(Duration most) {
    for (Deadline deadline = Deadline.in(most); !running.isEmpty() && !deadline.passed(); ) {
      deadline.pause(Duration.ofMillis(10));
    }
  }

  /** Gives no result for a stateless request that was cancelled, which must not be answered. */
  CompletableFuture<Optional<Map<String, Object>>> start(
      RpcMessage request, Peer peer, Consumer<Object> send) {
    String tool = request.params().path("name").asString("");
    JsonNode arguments = request.params().path("arguments");
    if (!runner.catalog().knows(tool)) {
      throw new RpcError(
          RpcError.INVALID_PARAMS,
          "there is no tool %s; %s"
              .formatted(Text.mention(tool), runner.catalog().suggestion(tool)));
    } else if (request.params().hasNonNull("arguments") && !arguments.isObject()) {
      throw new RpcError(RpcError.INVALID_PARAMS, "arguments must be an object");
    }
    JsonNode token = request.params().path("_meta").path("progressToken");
    Job job = new Job(RpcMessage.isId(token) ? reporter(token, send) : _ -> {});
    if (peer.jobs().putIfAbsent(request.id(), job) != null) {
      throw new RpcError(RpcError.INVALID_REQUEST, "a request with this id is still running");
    }
    running.add(job);
    if (RpcMessage.isId(token)) {
      beatLater(job);
    }
    CompletableFuture<Optional<Map<String, Object>>> result = new CompletableFuture<>();
    threads.execute(
        () -> {
          try {
            result.complete(finish(tool, request, peer, job, send));
          } catch (RuntimeException | Error e) {
            result.completeExceptionally(e);
          } finally {
            running.remove(job);
          }
        });
    return result;
  }

  private Optional<Map<String, Object>> finish(
      String tool, RpcMessage request, Peer peer, Job job, Consumer<Object> send) {
    ToolResult outcome;
    try {
      if (running.size() > MOST_AT_ONCE) {
        throw Failure.usage(
            "%d calls are running already".formatted(MOST_AT_ONCE), "wait for some to end");
      }
      Sampler sampler = new Sampler(peer, request, send);
      if (sampler.isOffered(tool)) {
        job.sampleWith(sampler::ask);
      }
      outcome =
          runner.call(
              tool,
              request.params().path("arguments"),
              peer.bounds(),
              () -> peer.roots(request, send),
              job);
      sampler.requireAnswered();
    } catch (Failure failure) {
      outcome = ToolResult.of(failure.with("execution", "not_started"));
    } catch (Peer.InputRequired question) {
      return Optional.of(question.result());
    } finally {
      job.end();
      peer.jobs().remove(request.id());
    }
    String how = outcome.ok() ? "ok" : outcome.cancelled() ? "cancelled" : "error";
    tallies.computeIfAbsent(new Tally(tool, how), _ -> new LongAdder()).increment();
    if (job.isCancelled()) {
      log.accept(
          "chrome-cdp: %s was cancelled; execution: %s\n"
              .formatted(
                  tool,
                  outcome.ok() ? "done" : outcome.fields().path("execution").asString("unknown")));
    }
    return job.isCancelled() && request.isStateless()
        ? Optional.empty()
        : Optional.of(outcome.result());
  }

  private void beatLater(Job job) {
    CompletableFuture.delayedExecutor(1, TimeUnit.SECONDS, threads)
        .execute(
            () -> {
              if (running.contains(job)) {
                job.beat();
                beatLater(job);
              }
            });
  }

  private static Consumer<String> reporter(JsonNode token, Consumer<Object> send) {
    AtomicInteger count = new AtomicInteger();
    return line ->
        send.accept(
            Json.object(
                "jsonrpc", "2.0",
                "method", "notifications/progress",
                "params",
                    Json.object(
                        "progressToken",
                        token,
                        "progress",
                        count.incrementAndGet(),
                        "message",
                        line)));
  }
}
