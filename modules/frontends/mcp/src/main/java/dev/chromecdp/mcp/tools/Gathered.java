package dev.chromecdp.mcp.tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Text;
import dev.chromecdp.policy.Access;
import dev.chromecdp.verbs.pipeline.Live;
import dev.chromecdp.verbs.pipeline.Reply;
import dev.chromecdp.verbs.pipeline.Sampling;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** What a command writes while it runs: its notes, and the lines of a verb that streams. */
final class Gathered implements Live {
  private static final int MOST_CHARACTERS = 200_000;
  private static final int MOST_NOTES = 2000;

  private final Job job;
  private final Consumer<String> log;
  private final StringBuilder notes = new StringBuilder();
  private final List<String> lines = new ArrayList<>();
  private int count;
  private long size;
  private String last = "";

  Gathered(Job job, Consumer<String> log) {
    this.job = job;
    this.log = log;
  }

  /** Past the limit only the last line is kept, which is the summary if there is one. */
  @Override
  public synchronized void out(String text) {
    text.lines()
        .forEach(
            line -> {
              last = line;
              size += line.length();
              if (size <= MOST_CHARACTERS) {
                lines.add(line);
              }
              job.progress(Text.count(++count, "item") + " so far");
            });
  }

  @Override
  public synchronized void err(String text) {
    log.accept(text);
    if (notes.length() < MOST_NOTES) {
      notes.append(Text.cut(text, MOST_NOTES));
    }
  }

  @Override
  public void progress(String line) {
    job.progress(line);
  }

  @Override
  public Optional<String> sample(Sampling sampling) {
    return job.sample(sampling);
  }

  @Override
  public void stoppableBy(Runnable stop) {
    job.stoppableBy(stop);
  }

  /** The command's outcome, with what was gathered. */
  synchronized ToolResult outcome(Reply reply, Access access) {
    ToolResult own = own(reply, access);
    if (count > 0) {
      List<String> kept = new ArrayList<>(lines);
      if (count > kept.size()) {
        kept.add(Text.cut(last, MOST_CHARACTERS));
      }
      ObjectNode fields =
          own.fields() instanceof ObjectNode object ? object : (ObjectNode) Json.tree(Map.of());
      fields.set("items", Json.tree(kept.stream().map(Gathered::item).toList()));
      int omitted = count - kept.size();
      if (omitted > 0) {
        fields.put("omitted", omitted);
        kept.add("left out before the last line: " + Text.count(omitted, "line"));
      }
      own =
          new ToolResult(
              own.ok(),
              ToolResult.UNTRUSTED + String.join("\n", kept) + "\n" + own.text(),
              fields,
              own.images(),
              false);
    }
    return own.noting(notes.toString().strip());
  }

  /** A verb that has printed all that it had to say leaves only its exit status. */
  private ToolResult own(Reply reply, Access access) {
    String out = new String(reply.out(), UTF_8);
    if (item(out) instanceof ObjectNode envelope && envelope.has("text")) {
      return ToolResult.of(envelope, reply.exit(), access);
    }
    out(out);
    if (reply.exit() == 0) {
      return ToolResult.of(Json.tree(Map.of()), 0, access);
    }
    ErrorCode code =
        job.isCancelled()
            ? ErrorCode.CANCELLED
            : Stream.of(ErrorCode.values())
                .filter(any -> any.exit() == reply.exit())
                .findFirst()
                .orElse(ErrorCode.GENERIC);
    return ToolResult.of(
        new Failure(code, "the command ended with status " + reply.exit(), "see what it printed")
            .with("execution", count > 0 ? "unknown" : "not_started"));
  }

  private static JsonNode item(String line) {
    try {
      return Json.parse(line);
    } catch (JacksonException _) {
      return Json.tree(line);
    }
  }
}
