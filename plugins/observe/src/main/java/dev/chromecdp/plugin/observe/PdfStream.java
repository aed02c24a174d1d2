package dev.chromecdp.plugin.observe;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.chromecdp.addressing.Page;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.Base64;
import tools.jackson.databind.JsonNode;

/** A PDF that Chrome holds, read a piece at a time. It counts the bytes and pages that pass. */
final class PdfStream extends InputStream {
  private static final int PIECE = 1 << 20;

  /** How Chrome begins the dictionary of a page. A string in a PDF has its line breaks escaped. */
  private static final String PAGE = "/Type /Page\n";

  private final Page page;
  private final String handle;
  private ByteArrayInputStream piece = new ByteArrayInputStream(new byte[0]);
  private String tail = "";
  private boolean ended;
  private long bytes;
  private int pages;

  PdfStream(Page page, String handle) {
    this.page = page;
    this.handle = handle;
  }

  long bytes() {
    return bytes;
  }

  int pages() {
    return pages;
  }

  @Override
  public int read() {
    return filled().read();
  }

  @Override
  public int read(byte[] into, int offset, int length) {
    return filled().read(into, offset, length);
  }

  @Override
  public void close() {
    page.tab().session().post("IO.close", "handle", handle);
  }

  private ByteArrayInputStream filled() {
    while (piece.available() == 0 && !ended) {
      JsonNode reply = page.call("IO.read", "handle", handle, "size", PIECE);
      String data = reply.path("data").asString();
      byte[] content =
          reply.path("base64Encoded").asBoolean(false)
              ? Base64.getDecoder().decode(data)
              : data.getBytes(UTF_8);
      String text = tail + new String(content, ISO_8859_1);
      for (int at = text.indexOf(PAGE); at >= 0; at = text.indexOf(PAGE, at + 1)) {
        pages++;
      }
      tail = text.substring(Math.max(0, text.length() - PAGE.length() + 1));
      bytes += content.length;
      ended = reply.path("eof").asBoolean();
      piece = new ByteArrayInputStream(content);
    }
    return piece;
  }
}
