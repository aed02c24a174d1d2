package dev.chromecdp.capture.net;

import dev.chromecdp.transport.Session;
import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** One request and what came of it. Each hop of a redirect is one. It fills in as events come. */
public final class Exchange {
  /**
   * {@code document} is the address or origin of whoever asked, by which a policy judges it. {@code
   * shared} says that this is a service or shared worker, which may have asked for another tab.
   */
  record Request(
      String id,
      String method,
      String url,
      Kind kind,
      boolean shared,
      String document,
      Instant startedAt,
      Map<String, String> headers,
      @Nullable Payload body) {}

  record Response(
      int status,
      String statusText,
      Map<String, String> headers,
      String protocol,
      boolean cached,
      double afterMillis) {}

  record End(double afterMillis, long bytes, @Nullable String error) {}

  /** Where Chrome holds the bodies. */
  record Source(Session session, String requestId) {}

  final Request request;

  /** The start on Chrome's own clock, in seconds. */
  final double began;

  volatile @Nullable Source source;
  volatile @Nullable Response response;
  volatile @Nullable End end;

  /** How many pieces of the body Chrome has reported. The recorder's lock guards it. */
  int pieces;

  /** Whether any of those had a byte. */
  volatile boolean fed;

  /** Whether it is complete by the judgement of {@link Unread}, and still open to Chrome. */
  volatile boolean unread;

  // What went over the wire, which unlike the page's view has cookies and refused responses.
  volatile @Nullable Map<String, String> wireHeaders;
  volatile @Nullable Response wireResponse;

  Exchange(Request request, double began) {
    this.request = request;
    this.began = began;
  }

  public boolean isComplete() {
    return end != null;
  }

  boolean isHeldBy(Session session) {
    Source holder = source;
    return holder != null && holder.session().equals(session);
  }

  @Nullable Response answer() {
    Response seen = response;
    return seen != null ? seen : wireResponse;
  }

  @Nullable Integer status() {
    Response answer = answer();
    return answer == null ? null : answer.status();
  }

  @Nullable String error() {
    End ended = end;
    return ended == null ? null : ended.error();
  }

  /** A WebSocket's 101 is its success. */
  boolean failed() {
    Integer status = status();
    return error() != null || (status != null && status / 100 != 2 && status != 101);
  }

  boolean bodiless() {
    Response answer = answer();
    return answer != null
        && (answer.status() == 204
            || answer.status() == 205
            || request.method().equals("HEAD")
            || "0".equals(answer.headers().get("content-length")));
  }

  /** Whether the response is known to have a body. */
  boolean hasContent() {
    Response seen = response;
    return fed
        || (seen != null
            && !seen.headers().containsKey("content-encoding")
            && seen.headers().getOrDefault("content-length", "").matches("[1-9]\\d*"));
  }

  /** Whether it is an answered fetch that has neither brought a body nor promised one. */
  boolean seemsEmpty() {
    Response seen = response;
    return request.kind() == Kind.FETCH
        && seen != null
        && pieces == 0
        && !seen.headers().containsKey("content-length");
  }

  double millisTo(JsonNode event) {
    return Math.max(0, (event.path("timestamp").asDouble(began) - began) * 1000);
  }
}
