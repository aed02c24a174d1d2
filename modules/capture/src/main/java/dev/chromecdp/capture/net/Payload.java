package dev.chromecdp.capture.net;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.chromecdp.core.Text;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.Base64;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * The start of a body.
 *
 * @param start a little more than may be shown, so that a secret at the cut can still be told; null
 *     if the body is not text, or is not to be had
 * @param size the bytes of the whole, or 0 if that is not known
 */
record Payload(@Nullable String start, long size) {
  static final Payload UNAVAILABLE = new Payload(null, 0);

  /** The field for what has come of an open request. It is always in Base64. */
  static final String BUFFERED = "bufferedData";

  private static final int MARGIN = 1024;

  /**
   * The body that came with a request's event, if it has one. Chrome leaves out files and blobs.
   */
  static @Nullable Payload sent(JsonNode request, int most) {
    if (!request.path("hasPostData").asBoolean(false)) {
      return null;
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    for (JsonNode entry : request.path("postDataEntries")) {
      if (!entry.has("bytes")) {
        return UNAVAILABLE;
      }
      bytes.writeBytes(Base64.getDecoder().decode(entry.path("bytes").asString()));
    }
    return bytes.size() == 0 ? UNAVAILABLE : of(bytes.toByteArray(), most);
  }

  /** The body in this field of Chrome's reply. */
  static Payload fetched(JsonNode reply, String field, int most) {
    String body = reply.path(field).asString("");
    return of(
        reply.path("base64Encoded").asBoolean(field.equals(BUFFERED))
            ? Base64.getDecoder().decode(body)
            : body.getBytes(UTF_8),
        most);
  }

  private static Payload of(byte[] bytes, int most) {
    try {
      String text = UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
      int kept = (int) Math.min(Integer.MAX_VALUE, (long) most + MARGIN);
      return new Payload(text.indexOf(0) < 0 ? Text.cutBytes(text, kept) : null, bytes.length);
    } catch (CharacterCodingException _) {
      return new Payload(null, bytes.length);
    }
  }
}
