package dev.chromecdp.mcp.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.chromecdp.core.Bounds;
import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** The stdio transport: one message a line, for the one client that started this process. */
public final class Stdio {
  /** For answers that are nearly ready when the input ends, as when it comes from a file. */
  private static final Duration GRACE = Duration.ofSeconds(2);

  private final Server server;
  private final Calls calls;
  private final Peer peer;
  private final OutputStream out;
  private final CompletableFuture<Boolean> gone = new CompletableFuture<>();

  public Stdio(Server server, Calls calls, Bounds bounds, OutputStream out) {
    this.server = server;
    this.calls = calls;
    this.out = out;
    peer = new Peer(bounds);
  }

  /** Returns when the input ends, the output is closed, or the parent process dies. */
  public void serve(InputStream in) {
    Optional<ProcessHandle> parent = ProcessHandle.current().parent();
    Thread.ofPlatform().daemon().name("stdin").start(() -> read(in));
    while (Deadline.in(Duration.ofSeconds(1)).poll(gone).isEmpty()) {
      if (!ProcessHandle.current().parent().equals(parent)) {
        return;
      }
    }
    calls.awaitRest(GRACE);
  }

  private void read(InputStream in) {
    try {
      Lines.split(in, RpcMessage.LONGEST, this::take, () -> refuse(RpcMessage.tooLong()));
    } catch (IOException _) {
      // That is an end too.
    } finally {
      gone.complete(true);
    }
  }

  private void take(byte[] line) {
    try {
      var _ =
          server
              .receive(RpcMessage.parse(line), peer, this::write)
              .thenAccept(response -> response.ifPresent(this::write));
    } catch (RpcError error) {
      refuse(error);
    }
  }

  private void refuse(RpcError error) {
    write(error.answering(Json.tree(Map.of())));
  }

  private void write(Object message) {
    byte[] line = (Json.write(message) + "\n").getBytes(UTF_8);
    try {
      synchronized (this) {
        out.write(line);
      }
    } catch (IOException _) {
      gone.complete(true);
    }
  }
}
