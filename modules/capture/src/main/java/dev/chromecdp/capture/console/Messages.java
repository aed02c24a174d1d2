package dev.chromecdp.capture.console;

import static java.util.stream.Collectors.joining;

import dev.chromecdp.core.Redaction;
import dev.chromecdp.core.Text;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Reads Chrome's three kinds of event as messages, each of at most {@code mostBytes} of text. */
record Messages(int mostBytes) {
  private static final String FRAME = "\n    at ";
  private static final int LONGEST_URL = 2000;

  /** Kept beyond the limit until after redaction, which must see where a credential ends. */
  private static final int MARGIN = 1024;

  /** The parts of a message that depend on its kind. {@code place} is shaped like a call frame. */
  private record Said(
      Level level, Message.Source source, String text, String stack, JsonNode place) {}

  /** From {@code Runtime.consoleAPICalled}. */
  Message called(JsonNode event, List<String> origins) {
    String type = event.path("type").asString("");
    String text = Format.of(event.path("args"));
    if (type.equals("assert")) {
      text = "Assertion failed" + (text.equals("console.assert") ? "" : ": " + text);
    }
    JsonNode frames = event.path("stackTrace").path("callFrames");
    String stack = type.equals("trace") || type.equals("assert") ? stack(frames) : "";
    Said said = new Said(Level.of(type), Message.Source.CONSOLE, text, stack, frames.path(0));
    return finish(said, event, origins, null);
  }

  /** From {@code Runtime.exceptionThrown}. */
  Message thrown(JsonNode event, List<String> origins, Object key) {
    JsonNode details = event.path("exceptionDetails");
    String lead = details.path("text").asString("");
    String value = details.has("exception") ? Previews.of(details.path("exception")) : "";
    int end = value.indexOf(FRAME);
    String what = end < 0 ? value : value.substring(0, end);
    JsonNode frames = details.path("stackTrace").path("callFrames");
    // An error's own stack tells where it was made, which says more than where it was rethrown.
    String stack =
        end >= 0 ? value.substring(end + 1) : frames.isEmpty() ? frame(details) : stack(frames);
    // Chrome sometimes gives the whole sentence, and sometimes only "Uncaught".
    String text = lead.contains(": ") || what.isEmpty() ? lead : lead + " " + what;
    JsonNode place = details.has("url") ? details : frames.path(0);
    return finish(
        new Said(Level.ERROR, Message.Source.EXCEPTION, text, stack, place), event, origins, key);
  }

  /** From the entry of {@code Log.entryAdded}. */
  Message logged(JsonNode entry, List<String> origins) {
    Level level = Level.of(entry.path("level").asString(""));
    String text = entry.path("text").asString("");
    return finish(new Said(level, Message.Source.LOG, text, "", entry), entry, origins, null);
  }

  private Message finish(Said said, JsonNode event, List<String> origins, @Nullable Object key) {
    String text = redacted(said.text());
    String stack = redacted(said.stack());
    String keptText = Text.cutBytes(text, mostBytes);
    String keptStack = Text.cutBytes(stack, mostBytes);
    boolean cut =
        keptText.length() + keptStack.length() < text.length() + stack.length()
            || Math.max(said.text().length(), said.stack().length()) - MARGIN > mostBytes;
    String url = said.place().path("url").asString("");
    JsonNode line = said.place().path("lineNumber");
    return new Message(
        said.level(),
        said.source(),
        keptText,
        Instant.ofEpochMilli((long) event.path("timestamp").asDouble(0)),
        keptStack.isEmpty() ? null : keptStack,
        url.isEmpty() ? null : Redaction.url(Text.cut(url, LONGEST_URL)),
        url.isEmpty() || !line.isInt() ? null : line.asInt() + 1,
        cut ? true : null,
        origins,
        key);
  }

  private String redacted(String text) {
    return Redaction.url(
        text.length() - MARGIN > mostBytes ? Text.cut(text, mostBytes + MARGIN) : text);
  }

  private static String stack(JsonNode frames) {
    return frames.valueStream().map(Messages::frame).collect(joining("\n"));
  }

  private static String frame(JsonNode frame) {
    String url = frame.path("url").asString("");
    String place =
        (url.isEmpty() ? "<anonymous>" : url)
            + (":" + (frame.path("lineNumber").asInt(0) + 1))
            + (":" + (frame.path("columnNumber").asInt(0) + 1));
    String function = frame.path("functionName").asString("");
    return "    at " + (function.isEmpty() ? place : function + " (" + place + ")");
  }
}
