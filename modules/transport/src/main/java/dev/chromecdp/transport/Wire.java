package dev.chromecdp.transport;

import java.net.URI;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** What carries a {@link Connection}'s messages. It hands on those that arrive on one thread. */
interface Wire {
  URI address();

  CompletableFuture<Boolean> opened();

  boolean isOpen();

  /** Sends the message, unless the wire has closed. */
  boolean offer(Map<String, Object> message);

  /** Closes it at once. Left open, a socket would hold up the exit of the JVM. */
  void hangUp();
}
