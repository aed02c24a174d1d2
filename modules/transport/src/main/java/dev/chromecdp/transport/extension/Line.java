package dev.chromecdp.transport.extension;

import dev.chromecdp.core.Json;
import dev.chromecdp.core.Quietly;
import java.io.EOFException;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import org.java_websocket.WebSocket;
import org.java_websocket.WebSocketAdapter;
import org.java_websocket.WebSocketImpl;
import org.java_websocket.drafts.Draft;
import org.java_websocket.drafts.Draft_6455;
import org.java_websocket.exceptions.InvalidDataException;
import org.java_websocket.exceptions.WebsocketNotConnectedException;
import org.java_websocket.framing.CloseFrame;
import org.java_websocket.handshake.ClientHandshake;
import org.java_websocket.handshake.Handshakedata;
import org.java_websocket.handshake.ServerHandshakeBuilder;
import tools.jackson.databind.JsonNode;

/**
 * The WebSocket that an extension has opened to us. The library does the framing. Its own server is
 * not used, since that could not limit what a caller sends before it has proved itself.
 */
final class Line extends WebSocketAdapter implements AutoCloseable {
  private static final int LONGEST_GREETING_MILLIS = 5000;
  private static final int LARGEST_GREETING = 32 << 10;
  private static final int LARGEST_MESSAGE = 512 << 20;

  private final Socket socket;
  private final WebSocketImpl framing =
      new WebSocketImpl(this, List.<Draft>of(new Draft_6455(List.of(), LARGEST_MESSAGE)));
  private final Queue<String> received = new ArrayDeque<>();
  private final byte[] buffer = new byte[64 << 10];
  private long allowance = LARGEST_GREETING;

  Line(Socket socket) throws IOException {
    this.socket = socket;
    socket.setTcpNoDelay(true);
    socket.setSoTimeout(LONGEST_GREETING_MILLIS);
  }

  /** Lifts the limits of time and size that hold for a stranger. */
  void trust() throws IOException {
    allowance = Long.MAX_VALUE;
    socket.setSoTimeout(0);
  }

  /** Waits for the next message. */
  JsonNode read() throws IOException {
    while (received.isEmpty()) {
      int length = framing.isFlushAndClose() ? -1 : socket.getInputStream().read(buffer);
      allowance -= length;
      if (length < 0 || allowance < 0) {
        throw new EOFException();
      }
      framing.decode(ByteBuffer.wrap(buffer, 0, length));
    }
    return Json.parse(received.remove());
  }

  /** A message to a closed socket is dropped. The reader reports the end. */
  void write(Object message) {
    try {
      framing.send(Json.writeExactly(message));
    } catch (WebsocketNotConnectedException _) {
      close();
    }
  }

  @Override
  public void close() {
    Quietly.close(socket);
  }

  @Override
  public ServerHandshakeBuilder onWebsocketHandshakeReceivedAsServer(
      WebSocket connection, Draft draft, ClientHandshake request) throws InvalidDataException {
    if (!request.getFieldValue("Origin").startsWith("chrome-extension://")) {
      throw new InvalidDataException(CloseFrame.POLICY_VALIDATION);
    }
    return super.onWebsocketHandshakeReceivedAsServer(connection, draft, request);
  }

  @Override
  public void onWebsocketMessage(WebSocket connection, String message) {
    received.add(message);
  }

  @Override
  public synchronized void onWriteDemand(WebSocket connection) {
    try {
      for (ByteBuffer bytes; (bytes = framing.outQueue.poll()) != null; ) {
        socket
            .getOutputStream()
            .write(bytes.array(), bytes.arrayOffset() + bytes.position(), bytes.remaining());
      }
    } catch (IOException _) {
      close();
    }
  }

  @Override
  public InetSocketAddress getLocalSocketAddress(WebSocket connection) {
    return (InetSocketAddress) socket.getLocalSocketAddress();
  }

  @Override
  public InetSocketAddress getRemoteSocketAddress(WebSocket connection) {
    return (InetSocketAddress) socket.getRemoteSocketAddress();
  }

  @Override
  public void onWebsocketMessage(WebSocket connection, ByteBuffer bytes) {}

  @Override
  public void onWebsocketOpen(WebSocket connection, Handshakedata handshake) {}

  @Override
  public void onWebsocketClose(WebSocket connection, int code, String reason, boolean remote) {}

  @Override
  public void onWebsocketClosing(WebSocket connection, int code, String reason, boolean remote) {}

  @Override
  public void onWebsocketCloseInitiated(WebSocket connection, int code, String reason) {}

  @Override
  public void onWebsocketError(WebSocket connection, Exception error) {}
}
