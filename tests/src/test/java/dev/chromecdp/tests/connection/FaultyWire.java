package dev.chromecdp.tests.connection;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.stream.Stream;

/** Stands between the product and the browser, and does something to the reply to one command. */
final class FaultyWire implements AutoCloseable {
  enum Fault {
    DROP,
    DELAY,
    CUT
  }

  private final ServerSocket listener = new ServerSocket(0, 8, InetAddress.getLoopbackAddress());
  private final List<Socket> sockets = new CopyOnWriteArrayList<>();
  private final List<String> commands = new CopyOnWriteArrayList<>();
  private final AtomicReference<String> doomed = new AtomicReference<>();
  private final List<String> portFile;
  private volatile String trigger;
  private volatile Fault fault;

  FaultyWire(Path browsersPortFile) throws IOException {
    portFile = Files.readAllLines(browsersPortFile);
    inBackground(
        () -> {
          while (!listener.isClosed()) {
            Socket product = listener.accept();
            Socket browser =
                new Socket(InetAddress.getLoopbackAddress(), Integer.parseInt(portFile.getFirst()));
            sockets.addAll(List.of(product, browser));
            inBackground(() -> pump(product, browser, this::command));
            inBackground(() -> pump(browser, product, this::reply));
          }
          return null;
        });
  }

  String endpoint() {
    return "ws://127.0.0.1:" + listener.getLocalPort() + portFile.getLast();
  }

  /** The fault befalls the reply to the next command that has this text. */
  void inject(Fault what, String part) {
    fault = what;
    trigger = part;
  }

  long sent(String part) {
    return commands.stream().filter(command -> command.contains(part)).count();
  }

  @Override
  public void close() throws IOException {
    listener.close();
    for (Socket socket : sockets) {
      socket.close();
    }
  }

  private Fault command(String text) {
    commands.add(text);
    if (trigger != null && text.contains(trigger)) {
      trigger = null;
      doomed.set(text.substring(0, text.indexOf(',') + 1));
    }
    return null;
  }

  private Fault reply(String text) {
    return doomed.get() != null && text.startsWith(doomed.get()) && doomed.getAndSet(null) != null
        ? fault
        : null;
  }

  private static Void pump(Socket from, Socket to, Function<String, Fault> judge)
      throws IOException, InterruptedException {
    try (from;
        to) {
      to.setTcpNoDelay(true);
      DataInputStream in = new DataInputStream(new BufferedInputStream(from.getInputStream()));
      OutputStream out = to.getOutputStream();
      for (int last = 0; last != 0x0d0a0d0a; out.write(last)) {
        last = (last << 8) | in.readUnsignedByte();
      }
      while (true) {
        ByteArrayOutputStream frame = new ByteArrayOutputStream();
        Fault fault = judge.apply(readFrame(in, frame));
        if (fault == Fault.CUT) {
          out.write(frame.toByteArray(), 0, frame.size() / 2);
          return null;
        }
        Thread.sleep(fault == Fault.DELAY ? 400 : 0);
        if (fault != Fault.DROP) {
          frame.writeTo(out);
        }
      }
    }
  }

  /** Copies one WebSocket frame, and gives its text. */
  private static String readFrame(DataInputStream in, ByteArrayOutputStream frame)
      throws IOException {
    byte[] head = {in.readByte(), in.readByte()};
    int length = head[1] & 0x7f;
    byte[] longer = in.readNBytes(length == 126 ? 2 : length == 127 ? 8 : 0);
    byte[] mask = in.readNBytes(head[1] < 0 ? 4 : 0);
    byte[] payload =
        in.readNBytes(longer.length == 0 ? length : new java.math.BigInteger(1, longer).intValue());
    Stream.of(head, longer, mask, payload).forEach(frame::writeBytes);
    for (int i = 0; mask.length > 0 && i < payload.length; i++) {
      payload[i] ^= mask[i % 4];
    }
    return new String(payload, UTF_8);
  }

  private static void inBackground(Callable<Void> work) {
    Thread.startVirtualThread(new java.util.concurrent.FutureTask<>(work));
  }
}
