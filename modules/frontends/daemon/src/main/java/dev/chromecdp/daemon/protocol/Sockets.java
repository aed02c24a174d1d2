package dev.chromecdp.daemon.protocol;

import java.io.IOException;
import java.net.Socket;
import java.util.Arrays;

/** What both ends do with a socket. */
public final class Sockets {
  private Sockets() {}

  /**
   * What one read gives. A greeting and a proof are each one short write, so a stranger cannot hold
   * the reader up by sending a byte at a time.
   */
  public static byte[] readOnce(Socket socket, int most) throws IOException {
    byte[] bytes = new byte[most];
    return Arrays.copyOf(bytes, Math.max(0, socket.getInputStream().read(bytes)));
  }
}
