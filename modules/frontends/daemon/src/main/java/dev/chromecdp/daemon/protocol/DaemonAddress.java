package dev.chromecdp.daemon.protocol;

import dev.chromecdp.core.PrivateFiles;
import dev.chromecdp.core.Product;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Where the daemon listens, as it tells its user in a file that nobody else can read.
 *
 * <p>This file and the greetings are all that two builds must agree on. Add fields only at the end.
 *
 * @param secret what a caller says to prove that it can read the file
 * @param proof what the daemon answers, since a stale port may be someone else's
 */
public record DaemonAddress(
    int port, String secret, String proof, String build, long pid, String version) {
  /** The build of this process, which the launcher names. */
  public static final String BUILD = System.getProperty("chromecdp.build", "unstamped");

  /** A literal, since bash must dial the same one whichever family the system prefers. */
  public static final InetAddress LOOPBACK = InetAddress.ofLiteral("127.0.0.1");

  private static final Pattern LINE =
      Pattern.compile("(\\d{1,5}) (\\S+) (\\S+) (\\S+) (\\d{1,18}) (\\S+)");

  /** This process on that port, with new secrets. */
  public static DaemonAddress fresh(int port) {
    SecureRandom random = new SecureRandom();
    return new DaemonAddress(
        port, token(random), token(random), BUILD, ProcessHandle.current().pid(), Product.VERSION);
  }

  public static Path file(Path folder) {
    return folder.resolve("daemon.address");
  }

  /** What the last daemon wrote. It may have ended since. */
  public static Optional<DaemonAddress> read(Path folder) {
    // Closing the folder fails if it is another user's, whose file must not be believed.
    return Files.exists(file(folder))
        ? PrivateFiles.read(file(PrivateFiles.folder(folder))).flatMap(DaemonAddress::parse)
        : Optional.empty();
  }

  static Optional<DaemonAddress> parse(String text) {
    Matcher line = LINE.matcher(text);
    return line.lookingAt() && Integer.parseInt(line.group(1)) <= 65535
        ? Optional.of(
            new DaemonAddress(
                Integer.parseInt(line.group(1)),
                line.group(2),
                line.group(3),
                line.group(4),
                Long.parseLong(line.group(5)),
                line.group(6)))
        : Optional.empty();
  }

  public void write(Path folder) {
    PrivateFiles.write(
        file(folder), "%s %s %s %s %s %s\n".formatted(port, secret, proof, build, pid, version));
  }

  public boolean isOfThisBuild() {
    return build.equals(BUILD);
  }

  /** {@code host:port}, without the secrets. */
  @Override
  public String toString() {
    return LOOPBACK.getHostAddress() + ":" + port;
  }

  private static String token(SecureRandom random) {
    byte[] bytes = new byte[16];
    random.nextBytes(bytes);
    return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
  }
}
