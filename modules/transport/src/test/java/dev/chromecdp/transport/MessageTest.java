package dev.chromecdp.transport;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.chromecdp.core.Json;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import net.jqwik.api.constraints.StringLength;

class MessageTest {
  @Property(tries = 200, seed = "1")
  void aPageCannotMakeAMessagePassForAnotherSessions(
      @ForAll @StringLength(max = 20) String text, @ForAll @LongRange(min = 0) long id) {
    Object content =
        Json.object("id", 1, "text", text + "\",\"sessionId\":\"B\"}", "sessionId", "B");
    Message reply = of("sessionId", "A", "result", content, "id", id);
    assertEquals(List.of("A", id, ""), List.of(reply.sessionId(), reply.id(), reply.event()));
    assertEquals(of("id", 7, "result", content, "sessionId", "A").text(), reply.numbered(7));
    Message event = of("params", content, "method", "Page.said");
    assertEquals(
        List.of("", -1L, "Page.said"), List.of(event.sessionId(), event.id(), event.event()));
  }

  private static Message of(Object... members) {
    return Message.of(Json.tree(Json.object(members)));
  }
}
