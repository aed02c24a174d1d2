package dev.chromecdp.mcp.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;

class LinesTest {
  @Property(seed = "1")
  void linesAreTheSameHoweverTheyArrive(
      @ForAll @Chars({'a', 'b', ' ', '\r', '\n'}) String text,
      @ForAll @IntRange(min = 1, max = 9) int piece)
      throws IOException {
    List<String> heard = new ArrayList<>();
    Lines.split(
        new ByteArrayInputStream(text.getBytes(UTF_8)) {
          @Override
          public synchronized int read(byte[] into, int offset, int length) {
            return super.read(into, offset, piece);
          }
        },
        6,
        line -> heard.add(new String(line, UTF_8)),
        () -> heard.add("too long"));
    assertEquals(
        Stream.of(text.split("\n", -1))
            .map(line -> line.length() > 6 ? "too long" : line)
            .filter(line -> !line.isBlank())
            .toList(),
        heard);
  }
}
