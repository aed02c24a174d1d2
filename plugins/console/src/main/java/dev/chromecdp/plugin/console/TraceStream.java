package dev.chromecdp.plugin.console;

import dev.chromecdp.transport.Session;
import dev.chromecdp.verbs.Context;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import tools.jackson.databind.JsonNode;

/** The data that Chrome holds, fetched piece by piece. Closing it leaves the data with Chrome. */
final class TraceStream extends InputStream {
  private static final int PIECE = 512 << 10;

  private final Session session;
  private final String handle;
  private final Context context;
  private ByteArrayInputStream piece = new ByteArrayInputStream(new byte[0]);
  private long fetched;
  private boolean last;

  TraceStream(Session session, String handle, Context context) {
    this.session = session;
    this.handle = handle;
    this.context = context;
  }

  @Override
  public int read() {
    return current().read();
  }

  @Override
  public int read(byte[] buffer, int offset, int length) {
    return current().read(buffer, offset, length);
  }

  /** Lets Chrome delete the data. */
  void discard() {
    session.post("IO.close", "handle", handle);
  }

  private ByteArrayInputStream current() {
    while (piece.available() == 0 && !last) {
      JsonNode reply =
          context
              .deadline()
              .await(
                  session.send("IO.read", "handle", handle, "offset", fetched, "size", PIECE),
                  "Chrome to hand over the trace");
      String data = reply.path("data").asString("");
      byte[] bytes =
          reply.path("base64Encoded").asBoolean(false)
              ? Base64.getDecoder().decode(data)
              : data.getBytes(StandardCharsets.UTF_8);
      piece = new ByteArrayInputStream(bytes);
      fetched += bytes.length;
      last = reply.path("eof").asBoolean(true);
      context.progress("saving the trace: %d KB fetched".formatted(fetched >> 10));
    }
    return piece;
  }
}
