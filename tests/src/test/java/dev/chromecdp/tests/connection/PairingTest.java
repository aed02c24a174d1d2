package dev.chromecdp.tests.connection;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Json;
import dev.chromecdp.testkit.BrowserTest;
import dev.chromecdp.transport.extension.Pairing;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.java_websocket.WebSocket;
import org.java_websocket.client.WebSocketClient;
import org.java_websocket.handshake.ClientHandshake;
import org.java_websocket.handshake.ServerHandshake;
import org.java_websocket.server.WebSocketServer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Neither side takes a stranger for the other. Every socket here is the test's own. */
class PairingTest extends BrowserTest {
  private static final Duration LONGEST = Duration.ofSeconds(20);

  private final BlockingQueue<String> heard = new LinkedBlockingQueue<>();

  private String next() {
    return Deadline.in(LONGEST).poll(heard).orElseThrow();
  }

  @BeforeEach
  void nameNoBrowser() {
    variables.put("CHROME_CDP_PORT_FILE", "");
  }

  @AfterEach
  void stopListening() {
    reconnect();
  }

  @Test
  void theCopyIsPrivateAndKeepsItsPairing() throws IOException {
    assertFalse(ok("extension", "status").path("paired").asBoolean());
    assertHas(fails(ErrorCode.CONNECTION_FAILED, "list", "--via", "extension"), "extension path");
    fails(ErrorCode.USAGE, "list", "--via", "extension", "--port", "1");
    JsonNode written = ok("extension", "path");
    Path file = Path.of(written.path("path").asString(), "pairing.json");
    String pairing = Files.readString(file);
    assertEquals("rw-------", PosixFilePermissions.toString(Files.getPosixFilePermissions(file)));
    assertLacks(text("extension", "path"), Json.parse(pairing).path("secret").asString());
    assertEquals(pairing, Files.readString(file));
    Files.writeString(file, "{");
    assertHas(fails(ErrorCode.CONNECTION_FAILED, "list"), "--renew");
    ok("extension", "path", "--renew");
    assertHas(fails(ErrorCode.CONNECTION_FAILED, "doctor"), "the extension is not connected");
  }

  @Test
  void aPortThatAnotherHoldsIsNamed() throws IOException {
    int port = ok("extension", "path").path("port").asInt();
    try (ServerSocket _ = new ServerSocket(port, 0, InetAddress.getLoopbackAddress())) {
      assertHas(fails(ErrorCode.CONNECTION_FAILED, "list"), "holds the extension's port, " + port);
      assertNotEquals(port, ok("extension", "path", "--renew").path("port").asInt());
    }
  }

  @Test
  void aPageOrAnotherExtensionIsTurnedAway() throws InterruptedException {
    URI address = URI.create("ws://127.0.0.1:" + ok("extension", "path").path("port").asInt());
    fails(ErrorCode.CONNECTION_FAILED, "list");
    assertFalse(caller(address, site.origin()).connectBlocking());
    assertEquals("closed", next());

    WebSocketClient stranger = caller(address, "chrome-extension://another");
    assertTrue(stranger.connectBlocking());
    stranger.send("{\"challenge\": \"1\"}");
    // The daemon's own proof, sent back to it.
    stranger.send(
        Json.write(Map.of("proof", Json.parse(next()).path("proof"), "about", Map.of("id", "x"))));
    assertEquals("closed", next());
    fails(ErrorCode.CONNECTION_FAILED, "list");
  }

  @Test
  void theExtensionTellsAFalseDaemonNothing() throws InterruptedException {
    Pairing pairing = chromium.extension();
    reconnect();
    WebSocketServer impostor =
        new WebSocketServer(
            new InetSocketAddress(InetAddress.getLoopbackAddress(), pairing.port()), 1) {
          @Override
          public void onMessage(WebSocket socket, String message) {
            heard.add(message);
            socket.send("{\"challenge\": \"1\", \"proof\": \"0\"}");
            socket.send("{\"id\": 1, \"call\": \"tabs.query\", \"args\": [{}]}");
          }

          @Override
          public void onClose(WebSocket socket, int code, String reason, boolean remote) {
            heard.add("closed");
          }

          @Override
          public void onOpen(WebSocket socket, ClientHandshake handshake) {}

          @Override
          public void onError(WebSocket socket, Exception error) {}

          @Override
          public void onStart() {}
        };
    impostor.setReuseAddr(true);
    impostor.start();
    try {
      String first = next();
      assertTrue(first.matches("\\{\"challenge\":\"[0-9a-f]{32}\"}"), first);
      assertEquals("closed", next());
    } finally {
      impostor.stop();
    }
  }

  private WebSocketClient caller(URI address, String origin) {
    return new WebSocketClient(address, Map.of("Origin", origin)) {
      @Override
      public void onMessage(String message) {
        heard.add(message);
      }

      @Override
      public void onClose(int code, String reason, boolean remote) {
        heard.add("closed");
      }

      @Override
      public void onOpen(ServerHandshake handshake) {}

      @Override
      public void onError(Exception error) {}
    };
  }
}
