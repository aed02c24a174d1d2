package dev.chromecdp.capture.film;

import java.io.ByteArrayOutputStream;

/** GIF's compression, of bytes into codes of 9 to 12 bits. */
final class Lzw {
  private static final int RESET = 256;
  private static final int END = 257;
  private static final int CODES = 4096;

  private final ByteArrayOutputStream out = new ByteArrayOutputStream();

  /** The code of each known run, at the code of all but its last byte and then that byte. */
  private final short[] longer = new short[CODES << 8];

  private final int[] used = new int[CODES];
  private int next = END + 1;
  private int bits;
  private int bitCount;

  private Lzw() {}

  static byte[] pack(byte[] data) {
    return new Lzw().packed(data);
  }

  private byte[] packed(byte[] data) {
    write(RESET);
    int run = data[0] & 255;
    for (int i = 1; i < data.length; i++) {
      int key = (run << 8) | (data[i] & 255);
      if (longer[key] != 0) {
        run = longer[key];
        continue;
      }
      write(run);
      run = data[i] & 255;
      if (next < CODES) {
        used[next] = key;
        longer[key] = (short) next++;
      } else {
        write(RESET);
        while (next > END + 1) {
          longer[used[--next]] = 0;
        }
      }
    }
    write(run);
    next = Math.min(CODES, next + 1); // A reader adds a code for the last run too.
    write(END);
    out.write(bits);
    return out.toByteArray();
  }

  private void write(int code) {
    bits |= code << bitCount;
    bitCount += Integer.SIZE - Integer.numberOfLeadingZeros(next - 1);
    for (; bitCount >= 8; bitCount -= 8, bits >>>= 8) {
      out.write(bits);
    }
  }
}
