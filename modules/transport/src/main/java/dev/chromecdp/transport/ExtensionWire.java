package dev.chromecdp.transport;

import dev.chromecdp.core.Json;
import dev.chromecdp.transport.extension.Bridge;
import dev.chromecdp.transport.extension.Peer;
import java.net.URI;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import tools.jackson.databind.JsonNode;

/** The wire to a profile through its extension. */
final class ExtensionWire implements Wire {
  private final Peer peer;
  private final Bridge bridge;

  ExtensionWire(Peer peer, Consumer<JsonNode> receiver, Runnable onLoss) {
    this.peer = peer;
    bridge = new Bridge(peer, receiver);
    var _ = peer.gone().thenRun(onLoss);
  }

  @Override
  public URI address() {
    return peer.address();
  }

  @Override
  public CompletableFuture<Boolean> opened() {
    return CompletableFuture.completedFuture(true);
  }

  @Override
  public boolean isOpen() {
    return !peer.gone().isDone();
  }

  @Override
  public boolean offer(Map<String, Object> message) {
    bridge.offer(Json.tree(message));
    return isOpen();
  }

  @Override
  public void hangUp() {
    peer.hangUp();
  }
}
