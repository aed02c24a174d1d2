package dev.chromecdp.capture.net;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Masking;
import dev.chromecdp.core.Redaction;
import dev.chromecdp.core.Text;
import dev.chromecdp.targeting.Tab;
import dev.chromecdp.transport.Session;
import java.time.Duration;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/** Fetches bodies from Chrome for one command. One that is not to be had never fails the read. */
final class Bodies {
  private static final Duration LONGEST_ANSWER = Duration.ofSeconds(5);

  private final Tab tab;
  private final Detail detail;
  private final Deadline deadline;

  /** Sessions that have kept us waiting, and are not asked again. */
  private final Set<Session> stuck = new HashSet<>();

  Bodies(Tab tab, Detail detail, Deadline deadline) {
    this.tab = tab;
    this.detail = detail;
    this.deadline = deadline;
  }

  Report.Body request(Exchange exchange) {
    Payload kept = exchange.request.body();
    if (kept == null) {
      return Report.Body.NONE;
    }
    return shown(kept.size() > 0 ? kept : fetch(exchange, "getRequestPostData", "postData"));
  }

  Report.Body response(Exchange exchange) {
    if (exchange.bodiless()) {
      return new Report.Body("", false, false);
    }
    Payload body =
        exchange.response == null
            ? Payload.UNAVAILABLE
            : exchange.unread
                ? fetch(exchange, "streamResourceContent", Payload.BUFFERED)
                : fetch(exchange, "getResponseBody", "body");
    // Chrome gives an empty body for one that it did not keep, as when the page read it as a blob.
    return shown(body.size() == 0 && exchange.hasContent() ? Payload.UNAVAILABLE : body);
  }

  private Payload fetch(Exchange exchange, String method, String field) {
    Exchange.Source source = exchange.source;
    if (source == null || stuck.contains(source.session()) || tab.dialog().isPresent()) {
      return Payload.UNAVAILABLE;
    }
    try {
      Optional<JsonNode> reply =
          tab.poll(
              source.session().send("Network." + method, "requestId", source.requestId()),
              deadline.atMost(LONGEST_ANSWER));
      if (reply.isPresent()) {
        return Payload.fetched(reply.get(), field, detail.mostBodyBytes());
      }
      stuck.add(source.session());
    } catch (Failure failure) {
      if (failure.code() == ErrorCode.CANCELLED) {
        throw failure;
      }
    }
    return Payload.UNAVAILABLE;
  }

  private Report.Body shown(Payload payload) {
    String start = payload.start();
    if (start == null) {
      return new Report.Body(null, false, true);
    }
    String whole = detail.redacted() ? Redaction.text(start) : Masking.document(start);
    String text = Text.cutBytes(whole, detail.mostBodyBytes());
    boolean partial = start.getBytes(UTF_8).length < payload.size();
    return new Report.Body(text, partial || text.length() < whole.length(), false);
  }
}
