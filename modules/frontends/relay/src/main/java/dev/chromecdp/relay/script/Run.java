package dev.chromecdp.relay.script;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.chromecdp.addressing.input.Changes;
import dev.chromecdp.capture.Picture;
import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Environment;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Redaction;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.relay.server.Ticket;
import dev.chromecdp.targeting.Tab;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Ending;
import dev.chromecdp.verbs.Result;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** One piece of code, from when it is sent to the host until that has answered or been ended. */
final class Run {
  private static final Duration MOMENT = Duration.ofMillis(500);

  private final Context context;
  private final ScriptHost host;
  private final Ticket ticket;
  private final Logs logs;
  private Deadline deadline;
  private @Nullable Failure lastFailure;

  Run(Context context, ScriptHost host, Ticket ticket, Logs logs) {
    this.context = context;
    this.host = host;
    this.ticket = ticket;
    this.logs = logs;
    deadline = context.deadline();
  }

  Result perform(String tab, String code) {
    try (Openings openings = new Openings(context, ticket.browser(), tab)) {
      return perform(tab, code, openings);
    }
  }

  private Result perform(String tab, String code, Openings openings) {
    Environment environment = context.environment();
    var _ = ticket.takeRefusal();
    host.send(
        Json.object(
            "code",
            code,
            "url",
            ticket.url(),
            "tab",
            tab,
            "directory",
            environment.directory().toString(),
            "variables",
            environment.variables(),
            "onDialog",
            context.settings().flag(Setting.ON_DIALOG).orElse(null),
            "remaining",
            deadline.remaining().toMillis()));
    JsonNode end;
    try {
      end = converse();
    } catch (Failure failure) {
      stop();
      throw failure.with("execution", "unknown").with("logs", logs.all());
    }
    Changes changes = shown(Json.as(Changes.class, end.path("changes")), openings);
    if (end.has("error")) {
      throw failure(end.path("error")).with("logs", logs.all()).with("changes", changes);
    }
    return Returned.of(context, end.path("value"), logs.all(), changes);
  }

  private JsonNode converse() {
    while (true) {
      JsonNode message =
          host.next(deadline)
              .orElseThrow(
                  () ->
                      deadline.timeout(
                          "the code, which was stopped",
                          "its state is gone; read the page, and raise --timeout if it needs"
                              + " longer"));
      if (message.isMissingNode()) {
        throw new Failure(
            ErrorCode.GENERIC,
            "Node ended while it ran the code",
            "its state is gone; execute needs Node 20 or later, and code that does not exit");
      } else if (!message.has("ask")) {
        return message;
      }
      Map<String, Object> answer;
      try {
        answer =
            message.has("ref")
                ? Json.object(
                    "result",
                    Refs.mark(
                        context,
                        ticket,
                        deadline,
                        message.path("tab").asString(),
                        message.path("ref").asString()))
                : step(message);
      } catch (Failure failure) {
        deadline.check("the code");
        lastFailure = failure;
        answer = Json.object("error", failure.getMessage(), "code", failure.code());
      }
      host.send(
          Json.object(
              "to",
              message.path("ask"),
              "blocking",
              message.has("ref"),
              "answer",
              answer,
              "remaining",
              deadline.remaining().toMillis()));
    }
  }

  /** The time that a person takes does not count. */
  private Map<String, Object> step(JsonNode message) {
    List<String> words = new ArrayList<>(Json.listOf(String.class, message.path("words")));
    boolean waitsForPerson = words.getFirst().equals("handoff");
    if (!waitsForPerson) {
      words.add(
          1,
          "--timeout=%dms"
              .formatted(
                  Math.max(
                      1,
                      Math.min(
                          message.path("timeout").asLong(Long.MAX_VALUE),
                          deadline.remaining().minus(MOMENT).toMillis()))));
    }
    Ending ending = context.step(words, Map.of(Environment.LITERAL, "1")).settle();
    if (waitsForPerson) {
      deadline = deadline.postponedBy(Duration.ofMillis(ending.elapsedMs()));
    }
    if (ending.failure() != null) {
      throw ending.failure();
    }
    Result result = requireNonNull(ending.result());
    // A person is left a file in place of a picture.
    boolean pictures = context.environment().bounds().apply();
    return Json.object(
        "result",
        words.getFirst().equals("snap") ? null : result,
        "text",
        result.forPeople(),
        "image",
        result.images().stream()
            .filter(_ -> pictures)
            .map(Picture::bytes)
            .findFirst()
            .orElse(null));
  }

  /** An error that came from us keeps its code. */
  private Failure failure(JsonNode error) {
    String name = error.path("name").asString();
    String message = error.path("message").asString();
    return Optional.ofNullable(lastFailure)
        .filter(failure -> message.contains(failure.getMessage()))
        // Playwright sends input that was refused again and again, until its time is up.
        .or(
            () ->
                ticket
                    .takeRefusal()
                    .filter(
                        refusal ->
                            message.contains(refusal.getMessage())
                                || (name.equals("TimeoutError")
                                    && refusal.evidence().containsKey("input"))))
        .orElseGet(
            () ->
                thrown(name, Text.cut(Redaction.url(message), 4000), error.path("line").asInt(0)));
  }

  private static Failure thrown(String name, String message, int line) {
    String where = line > 0 ? " (line " + line + ")" : "";
    return switch (name) {
      case "unparsed" ->
          Failure.usage(
                  "the code is not JavaScript: " + message + where,
                  "mend it; with quotes of both kinds, use --file")
              .with("execution", "not_started");
      case "TimeoutError" ->
          new Failure(
              ErrorCode.TARGET_TIMEOUT,
              message + where,
              "read the page with snapshot(), or raise --timeout");
      default ->
          new Failure(
              ErrorCode.GENERIC,
              name + where + ": " + message,
              "what the code did before it threw stands; read the page before you run it again");
    };
  }

  private Changes shown(Changes raw, Openings openings) {
    List<Changes.NewTab> newTabs = openings.with(requireNonNullElse(raw.newTabs(), List.of()));
    return new Changes(
        raw.url() == null ? null : context.shown(raw.url()),
        newTabs.isEmpty()
            ? null
            : newTabs.stream()
                .map(tab -> new Changes.NewTab(tab.id(), context.shown(tab.url())))
                .toList(),
        null,
        raw.download() == null
            ? null
            : new Changes.Download(raw.download().name(), context.shown(raw.download().url())),
        null,
        raw.errors() == null
            ? null
            : raw.errors().stream().map(error -> Text.cut(Redaction.url(error), 300)).toList(),
        raw.tabClosed());
  }

  /** Ends the process, and then any endless script that it has left in a page. */
  private void stop() {
    boolean cancelled = Thread.interrupted();
    host.end();
    Deadline moment = Deadline.in(MOMENT);
    Map<Tab, CompletableFuture<Boolean>> answers = new HashMap<>();
    ticket.tabs().stream()
        .flatMap(id -> ticket.browser().attached(id).stream())
        .filter(tab -> tab.dialog().isEmpty())
        .forEach(
            tab ->
                answers.put(
                    tab,
                    tab.session()
                        .send("Runtime.evaluate", "expression", "0")
                        .handle((_, _) -> true)));
    answers.forEach(
        (tab, answer) -> {
          if (moment.poll(answer).isEmpty()) {
            tab.session().post("Runtime.terminateExecution");
          }
        });
    if (cancelled) {
      Thread.currentThread().interrupt();
    }
  }
}
