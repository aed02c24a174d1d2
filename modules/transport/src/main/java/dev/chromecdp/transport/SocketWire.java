package dev.chromecdp.transport;

import dev.chromecdp.core.Json;
import dev.chromecdp.core.Quietly;
import java.io.IOException;
import java.net.URI;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.java_websocket.client.WebSocketClient;
import org.java_websocket.drafts.Draft_6455;
import org.java_websocket.exceptions.WebsocketNotConnectedException;
import org.java_websocket.handshake.ServerHandshake;

/** The WebSocket to a debugging port. */
final class SocketWire extends WebSocketClient implements Wire {
  private static final int CONNECT_MILLIS = 5000;

  private final Consumer<String> receiver;
  private final Runnable onLoss;
  private final CompletableFuture<Boolean> opened = new CompletableFuture<>();

  SocketWire(URI address, Map<String, String> headers, Consumer<String> receiver, Runnable onLoss) {
    super(address, new Draft_6455(), headers, CONNECT_MILLIS);
    this.receiver = receiver;
    this.onLoss = onLoss;
    setTcpNoDelay(true);
    setDaemon(true);
    setConnectionLostTimeout(0); // A browser that shows a modal prompt answers no pings.
  }

  @Override
  public URI address() {
    return uri;
  }

  @Override
  public CompletableFuture<Boolean> opened() {
    return opened;
  }

  @Override
  public boolean offer(Map<String, Object> message) {
    try {
      send(Json.writeExactly(message));
      return true;
    } catch (WebsocketNotConnectedException _) {
      return false;
    }
  }

  @Override
  public void hangUp() {
    Optional.ofNullable(getSocket()).ifPresent(Quietly::close);
  }

  @Override
  public void onOpen(ServerHandshake handshake) {
    opened.complete(true);
  }

  @Override
  public void onMessage(String message) {
    receiver.accept(message);
  }

  @Override
  public void onClose(int code, String reason, boolean remote) {
    refuse(reason.isEmpty() ? "the connection was closed" : reason);
    onLoss.run();
  }

  @Override
  public void onError(Exception error) {
    if (isOpen() && !(error instanceof IOException)) {
      System.getLogger(SocketWire.class.getName())
          .log(System.Logger.Level.ERROR, "an event was not handled", error);
    }
    refuse(String.valueOf(error.getMessage()));
  }

  private void refuse(String reason) {
    opened.completeExceptionally(Dialer.unreachable(uri, reason));
  }
}
