package dev.chromecdp.relay.server;

import static java.util.Objects.requireNonNull;

import dev.chromecdp.core.Quietly;
import dev.chromecdp.core.Text;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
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
import org.jspecify.annotations.Nullable;

/**
 * A client's WebSocket, on a thread that reads and one that writes. The library's own server hands
 * each message through two more threads, and may not block while it judges one.
 */
final class Peer extends WebSocketAdapter {
  private static final int LARGEST_MESSAGE = 256 << 20;
  private static final long MOST_UNREAD = 512L << 20;
  private static final int GREETING_MILLIS = 5000;
  private static final int LONGEST_GREETING = 1 << 16;

  private final Socket socket;
  private final Function<String, Optional<Ticket>> tickets;
  private final WebSocketImpl wire =
      new WebSocketImpl(this, List.<Draft>of(new Draft_6455(List.of(), LARGEST_MESSAGE)));
  private final AtomicLong unread = new AtomicLong();
  private @Nullable Ticket ticket;
  private @Nullable Client client;

  /** {@code tickets} gives the one that a path opens. */
  Peer(Socket socket, Function<String, Optional<Ticket>> tickets) {
    this.socket = socket;
    this.tickets = tickets;
  }

  /** Returns when the client has gone. */
  void serve() {
    Thread writer = Thread.ofPlatform().daemon().name("relay-writer").start(this::write);
    try {
      socket.setTcpNoDelay(true);
      socket.setSoTimeout(GREETING_MILLIS);
      InputStream in = socket.getInputStream();
      byte[] bytes = new byte[LONGEST_GREETING];
      long read = 0;
      for (int count = in.read(bytes);
          count > 0 && (client != null || read < LONGEST_GREETING);
          count = in.read(bytes)) {
        wire.decode(ByteBuffer.wrap(bytes, 0, count));
        read += count;
        socket.setSoTimeout(client == null ? GREETING_MILLIS : 0);
      }
    } catch (IOException _) {
      // It has gone, or we have hung up.
    } finally {
      hangUp();
      writer.interrupt();
      Optional.ofNullable(client).ifPresent(Client::close);
    }
  }

  /** Never waits. A client that has stopped reading is dropped. */
  void send(String text) {
    try {
      wire.send(text);
    } catch (WebsocketNotConnectedException _) {
      return;
    }
    if (unread.addAndGet(text.length()) > MOST_UNREAD) {
      hangUp();
    }
  }

  /** Tells the client why, and hangs up once that has been sent. */
  void dismiss(String reason) {
    wire.close(CloseFrame.GOING_AWAY, Text.cutBytes(reason, 120));
    CompletableFuture.delayedExecutor(1, TimeUnit.SECONDS).execute(this::hangUp);
  }

  private void write() {
    try {
      OutputStream out = new BufferedOutputStream(socket.getOutputStream(), 1 << 16);
      for (ByteBuffer frame = wire.outQueue.take();
          frame.hasRemaining();
          frame = wire.outQueue.take()) {
        int length = frame.remaining();
        byte[] bytes = new byte[length];
        frame.get(bytes);
        out.write(bytes);
        unread.updateAndGet(before -> Math.max(0, before - length));
        if (wire.outQueue.isEmpty()) {
          out.flush();
        }
      }
      out.flush();
    } catch (IOException | InterruptedException _) {
      // The reader ends too.
    }
    hangUp();
  }

  private void hangUp() {
    Quietly.close(socket);
  }

  @Override
  public ServerHandshakeBuilder onWebsocketHandshakeReceivedAsServer(
      WebSocket unused, Draft draft, ClientHandshake request) throws InvalidDataException {
    ticket =
        tickets
            .apply(request.getResourceDescriptor())
            .orElseThrow(() -> new InvalidDataException(CloseFrame.POLICY_VALIDATION));
    return super.onWebsocketHandshakeReceivedAsServer(unused, draft, request);
  }

  @Override
  public void onWebsocketOpen(WebSocket unused, Handshakedata handshake) {
    client = new Client(requireNonNull(ticket), this);
  }

  @Override
  public void onWebsocketMessage(WebSocket unused, String text) {
    requireNonNull(client).receive(text);
  }

  @Override
  public void onWebsocketMessage(WebSocket unused, ByteBuffer bytes) {
    dismiss("messages must be text");
  }

  /** An empty frame tells the writer that nothing follows. */
  @Override
  public void onWebsocketClosing(WebSocket unused, int code, String reason, boolean remote) {
    wire.outQueue.add(ByteBuffer.allocate(0));
  }

  @Override
  public void onWebsocketError(WebSocket unused, Exception error) {
    System.getLogger(Peer.class.getName())
        .log(System.Logger.Level.ERROR, "a client of the relay was dropped", error);
    hangUp();
  }

  @Override
  public void onWebsocketClose(WebSocket unused, int code, String reason, boolean remote) {}

  @Override
  public void onWebsocketCloseInitiated(WebSocket unused, int code, String reason) {}

  @Override
  public void onWriteDemand(WebSocket unused) {}

  @Override
  public InetSocketAddress getLocalSocketAddress(WebSocket unused) {
    return (InetSocketAddress) socket.getLocalSocketAddress();
  }

  @Override
  public InetSocketAddress getRemoteSocketAddress(WebSocket unused) {
    return (InetSocketAddress) socket.getRemoteSocketAddress();
  }
}
