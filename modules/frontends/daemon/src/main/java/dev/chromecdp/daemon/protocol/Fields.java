package dev.chromecdp.daemon.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.net.ProtocolException;
import java.util.List;

/** Reads texts that each end in NUL, the one byte that no argument or variable can hold. */
final class Fields {
  private final InputStream in;
  private final byte[] buffer = new byte[8192];
  private int position;
  private int end;
  private long allowance;

  /** Takes at most {@code limit} bytes as fields. */
  Fields(InputStream in, long limit) {
    this.in = in;
    allowance = limit;
  }

  /** The sender went over the limit. */
  static final class TooLong extends ProtocolException {
    private static final long serialVersionUID = 1;
  }

  static byte[] encode(List<String> fields) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    for (String field : fields) {
      bytes.writeBytes(field.replace('\0', '\uFFFD').getBytes(UTF_8));
      bytes.write(0);
    }
    return bytes.toByteArray();
  }

  String next() throws IOException {
    ByteArrayOutputStream field = new ByteArrayOutputStream();
    while (true) {
      int start = position;
      while (position < end && buffer[position] != 0) {
        position++;
      }
      field.write(buffer, start, position - start);
      boolean whole = position < end;
      if (whole) {
        position++;
      }
      allowance -= position - start;
      if (allowance < 0) {
        throw new TooLong();
      }
      if (whole) {
        return field.toString(UTF_8);
      }
      position = 0;
      end = in.read(buffer);
      if (end < 0) {
        throw new EOFException();
      }
    }
  }

  static int number(String field) throws ProtocolException {
    try {
      return Integer.parseInt(field);
    } catch (NumberFormatException _) {
      throw new ProtocolException("expected a number");
    }
  }

  /** Whatever follows the last field that was read. */
  InputStream rest() {
    return new java.io.SequenceInputStream(
        new ByteArrayInputStream(buffer, position, end - position), in);
  }
}
