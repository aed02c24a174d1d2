package dev.chromecdp.daemon.protocol;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.core.Environment;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProtocolTest {
  private static final Environment HERE =
      new Environment(Path.of("/a folder"), Map.of("HOME", "/h", "CHROME_CDP_BY", "a=b\n"));

  @Provide
  Arbitrary<List<String>> arguments() {
    return Arbitraries.of(
            "", " ", "\n", "=", "-", "0", "é", "東", "👩‍🔧", "\u0001", "x".repeat(5000))
        .list()
        .ofMaxSize(4)
        .map(pieces -> String.join("", pieces))
        .list()
        .ofMaxSize(6);
  }

  @Property
  void aRequestSurvivesHoweverItIsSplit(
      @ForAll("arguments") List<String> arguments,
      @ForAll @net.jqwik.api.constraints.IntRange(min = 1, max = 9000) int piece)
      throws IOException {
    Request request = new Request(HERE, arguments);
    InputStream trickle =
        new ByteArrayInputStream(request.encode()) {
          @Override
          public synchronized int read(byte[] buffer, int offset, int length) {
            return super.read(buffer, offset, Math.min(length, piece));
          }
        };
    assertEquals(request, Request.read(trickle));
  }

  @Property
  void aRequestThatIsCutShortIsNoRequest(
      @ForAll("arguments") List<String> arguments, @ForAll int cut) {
    byte[] whole = new Request(HERE, arguments).encode();
    assertThrows(
        EOFException.class,
        () -> Request.read(new ByteArrayInputStream(whole, 0, Math.floorMod(cut, whole.length))));
  }

  @Test
  void onlyTheRelevantVariablesAreSent() throws IOException {
    Environment caller =
        new Environment(
            Path.of("/"),
            Map.of("AWS_SECRET_ACCESS_KEY", "s", "XDG_DATA_HOME", "/d", "NO_COLOR", ""));
    assertEquals(
        Map.of("XDG_DATA_HOME", "/d"),
        read(new Request(caller, List.of()).encode()).environment().variables());
  }

  @Test
  void nonsenseIsRefused() {
    assertThrows(
        java.net.ProtocolException.class, () -> read(Fields.encode(List.of("/", "HOME", "", "0"))));
    assertThrows(
        java.net.ProtocolException.class, () -> read(Fields.encode(List.of("/", "", "many"))));
    assertThrows(
        java.net.ProtocolException.class,
        () -> Frame.read(new Fields(new ByteArrayInputStream(Fields.encode(List.of("z"))), 100)));
  }

  @Test
  void aRequestHasALimit() {
    assertThrows(
        Fields.TooLong.class,
        () -> read(new Request(HERE, List.of("x".repeat(Request.LIMIT))).encode()));
  }

  @Test
  void framesAndTheBodyAfterThemSurvive() throws IOException {
    List<Frame> frames =
        List.of(
            new Frame.Nudge(),
            new Frame.Note("é\n"),
            new Frame.Handover(),
            new Frame.Input(),
            new Frame.Streamed("é\n"),
            new Frame.Streamed(""),
            new Frame.Exit(0, true),
            new Frame.Exit(7, false));
    byte[] body = {0, 1, -1, 0};
    ByteArrayOutputStream wire = new ByteArrayOutputStream();
    frames.forEach(frame -> wire.writeBytes(frame.encode()));
    wire.writeBytes(body);
    Fields fields = new Fields(new ByteArrayInputStream(wire.toByteArray()), 100);
    for (Frame frame : frames) {
      assertEquals(frame, Frame.read(fields));
    }
    assertArrayEquals(body, fields.rest().readAllBytes());
  }

  @Test
  void aGreetingNeedsTheWholeSecret() {
    DaemonAddress address = DaemonAddress.fresh(1);
    for (Greeting greeting : Greeting.values()) {
      byte[] bytes = greeting.bytes(address);
      assertTrue(bytes.length < Greeting.LONGEST);
      assertEquals(Optional.of(greeting), Greeting.of(bytes, address));
      assertEquals(Optional.empty(), Greeting.of(bytes, DaemonAddress.fresh(1)));
      for (int length = 0; length < bytes.length; length++) {
        assertEquals(Optional.empty(), Greeting.of(Arrays.copyOf(bytes, length), address));
      }
    }
  }

  @Test
  void anAddressIsKeptPrivately(@TempDir Path folder) throws IOException {
    DaemonAddress address = DaemonAddress.fresh(65535);
    address.write(folder);
    assertEquals(Optional.of(address), DaemonAddress.read(folder));
    assertEquals(
        "rw-------",
        PosixFilePermissions.toString(Files.getPosixFilePermissions(DaemonAddress.file(folder))));
    assertEquals("127.0.0.1:65535", address.toString());
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "1 s p b 2", "65536 s p b 2 v", "-1 s p b 2 v", "x s p b 2 v"})
  void aDamagedAddressIsNone(String text) {
    assertEquals(Optional.empty(), DaemonAddress.parse(text));
  }

  private static Request read(byte[] bytes) throws IOException {
    return Request.read(new ByteArrayInputStream(bytes));
  }
}
