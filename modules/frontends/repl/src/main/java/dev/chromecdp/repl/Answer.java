package dev.chromecdp.repl;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.chromecdp.core.Json;
import dev.chromecdp.core.Text;
import dev.chromecdp.verbs.pipeline.Reply;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/**
 * How a command ended.
 *
 * @param envelope missing if the command printed something else in its place
 */
record Answer(Reply reply, JsonNode envelope) {
  private static final String OPENING = "{\"ok\":";

  static Answer of(Reply reply) {
    String out = new String(reply.out(), UTF_8);
    try {
      return new Answer(
          reply, out.startsWith(OPENING) ? Json.parse(out) : MissingNode.getInstance());
    } catch (JacksonException _) {
      return new Answer(reply, MissingNode.getInstance()); // A file's content, through -o -.
    }
  }

  boolean ok() {
    return reply.exit() == 0;
  }

  JsonNode result() {
    return envelope.path("result");
  }

  /** The form for people, without what it says of a failure. */
  String found() {
    return text().substring(0, failureStart()).stripTrailing();
  }

  String failure() {
    return text().substring(failureStart());
  }

  private int failureStart() {
    JsonNode message = envelope.path("error").path("message");
    return message.isMissingNode()
        ? text().length()
        : result().isMissingNode()
            ? 0
            : Math.max(0, text().lastIndexOf(Text.printable(message.asString())));
  }

  private String text() {
    return envelope.path("text").asString("");
  }
}
