package dev.chromecdp.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.core.Environment;
import dev.chromecdp.daemon.protocol.DaemonAddress;
import dev.chromecdp.daemon.protocol.DaemonLine;
import dev.chromecdp.daemon.protocol.Greeting;
import dev.chromecdp.daemon.protocol.Request;
import dev.chromecdp.verbs.pipeline.Live;
import dev.chromecdp.verbs.pipeline.Reply;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each side proves itself before a command passes. */
class DaemonDoorTest {
  @TempDir Path home;
  private LauncherUser user;
  private DaemonAddress address;

  @BeforeEach
  void startDaemon() throws IOException {
    user = new LauncherUser(home);
    address = user.startIdleDaemon();
  }

  @AfterEach
  void stop() throws IOException {
    user.close();
  }

  @Test
  void onlyItsUserCanReadTheSecrets() throws IOException {
    assertEquals(
        "rwx------",
        PosixFilePermissions.toString(Files.getPosixFilePermissions(user.runtimeFolder())));
    assertEquals(
        "rw-------",
        PosixFilePermissions.toString(
            Files.getPosixFilePermissions(DaemonAddress.file(user.runtimeFolder()))));
    String status = user.ok("daemon", "status").toString();
    assertFalse(status.contains(address.secret()) || status.contains(address.proof()), status);
  }

  @Test
  void aCallerWithoutTheSecretGetsNothing() throws IOException {
    for (String words :
        List.of(
            "GET / HTTP/1.1\r\nHost: localhost\r\n\r\n",
            "wrong\0RUN\0",
            "\0STOP\0",
            address.proof() + "\0STOP\0")) {
      try (Socket socket = dial()) {
        socket.getOutputStream().write(words.getBytes(UTF_8));
        assertEquals(-1, socket.getInputStream().read(), words);
      }
    }
    assertEquals(address.pid(), user.ok("daemon", "status").path("pid").asLong());
  }

  @Test
  void silentConnectionsKeepNobodyOutAndAreClosed() throws IOException {
    List<Socket> silent = new ArrayList<>();
    for (int i = 0; i < 100; i++) {
      silent.add(dial());
    }
    assertEquals(address.pid(), user.ok("daemon", "status").path("pid").asLong());
    for (Socket socket : silent) {
      try (socket) {
        assertEquals(-1, socket.getInputStream().read());
      }
    }
  }

  @Test
  void aRequestOverTheLimitIsRefusedInWords() throws IOException {
    StringBuilder err = new StringBuilder();
    try (DaemonLine line = DaemonLine.open(address, Greeting.RUN).orElseThrow()) {
      Reply reply =
          line.ask(
                  new Request(
                      new Environment(home, Map.of()), List.of("eval", "x".repeat(9 << 20))),
                  Live.erring(err::append))
              .orElseThrow();
      assertEquals(2, reply.exit());
    }
    assertTrue(err.toString().contains("8 MiB"), err.toString());
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "wrong\0t0\0forged"})
  void anotherProgramOnAStalePortHearsNoCommand(String answer) throws IOException {
    user.ok("daemon", "stop");
    List<String> heard = new CopyOnWriteArrayList<>();
    try (ServerSocket other = new ServerSocket(0, 8, DaemonAddress.LOOPBACK)) {
      new DaemonAddress(
              other.getLocalPort(),
              "secret",
              "proof",
              address.build(),
              address.pid(),
              address.version())
          .write(user.runtimeFolder());
      Thread.startVirtualThread(() -> listen(other, answer, heard));
      assertNotEquals(other.getLocalPort(), user.startIdleDaemon().port());
    }
    assertEquals(Set.of("secret\0RUN\0"), Set.copyOf(heard));
  }

  /** Answers each connection and keeps all that it sends, until the listener is closed. */
  private static void listen(ServerSocket listener, String answer, List<String> heard) {
    while (!listener.isClosed()) {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      try (Socket socket = listener.accept()) {
        socket.getOutputStream().write(answer.getBytes(UTF_8));
        socket.getInputStream().transferTo(bytes);
      } catch (IOException _) {
        // A caller that leaves the answer unread resets the connection.
      }
      if (bytes.size() > 0) {
        heard.add(bytes.toString(UTF_8));
      }
    }
  }

  private Socket dial() throws IOException {
    Socket socket = new Socket(DaemonAddress.LOOPBACK, address.port());
    socket.setSoTimeout(20_000);
    return socket;
  }
}
