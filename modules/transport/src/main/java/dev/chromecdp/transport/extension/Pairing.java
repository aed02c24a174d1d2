package dev.chromecdp.transport.extension;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.chromecdp.core.Environment;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.PrivateFiles;
import java.io.IOException;
import java.net.Inet4Address;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Optional;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** The port and the secret that one user's copy of the extension shares with chrome-cdp. */
public record Pairing(int port, String secret) {
  private static final int VERSION = 1;
  private static final SecureRandom RANDOM = new SecureRandom();

  /** Below the ports that systems hand out by themselves, so that none is taken by chance. */
  private static final int FIRST_PORT = 20_000;

  private static final int LAST_PORT = 32_000;

  /** Nothing if the user has no copy. */
  public static Optional<Pairing> of(Environment environment) {
    Path file = file(environment);
    if (!file.toFile().exists()) {
      return Optional.empty();
    }
    try {
      JsonNode stored = Json.parse(PrivateFiles.read(file).orElse(""));
      int port = stored.required("port").asInt();
      String secret = stored.required("secret").asString();
      if (port > 0 && port <= 0xffff && secret.length() >= 32) {
        return Optional.of(new Pairing(port, secret));
      }
    } catch (JacksonException _) {
      // Reported below.
    }
    throw new Failure(
        ErrorCode.CONNECTION_FAILED,
        "the extension's pairing (%s) is damaged".formatted(file),
        "run chrome-cdp extension path --renew");
  }

  /** A new secret, and a port that is free now. */
  static Pairing fresh() {
    for (int tries = 1; ; tries++) {
      try (ServerSocket trial = listen(RANDOM.nextInt(FIRST_PORT, LAST_PORT))) {
        return new Pairing(trial.getLocalPort(), randomHex(32));
      } catch (IOException e) {
        if (tries == 100) {
          throw new Failure(
              ErrorCode.CONNECTION_FAILED,
              "cannot listen on loopback: " + e.getMessage(),
              "check what restricts this process's use of the network");
        }
      }
    }
  }

  static ServerSocket listen(int port) throws IOException {
    return new ServerSocket(port, 0, Inet4Address.ofLiteral("127.0.0.1"));
  }

  static String randomHex(int length) {
    byte[] bytes = new byte[length];
    RANDOM.nextBytes(bytes);
    return HexFormat.of().formatHex(bytes);
  }

  public URI address() {
    return URI.create("ws://127.0.0.1:" + port);
  }

  /** Makes it this user's. */
  public void store(Environment environment) {
    PrivateFiles.write(
        file(environment),
        Json.write(Json.object("version", VERSION, "port", port, "secret", secret)));
  }

  /** What shows that a side knows the secret. It is of use for these challenges alone. */
  String proof(String side, String challenges) {
    try {
      Mac mac = Mac.getInstance("HmacSHA256");
      mac.init(new SecretKeySpec(secret.getBytes(UTF_8), mac.getAlgorithm()));
      String statement = side + " " + port + " " + challenges;
      return HexFormat.of().formatHex(mac.doFinal(statement.getBytes(UTF_8)));
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  public String toString() {
    return "the pairing on port " + port;
  }

  private static Path file(Environment environment) {
    return ExtensionFolder.of(environment).resolve("pairing.json");
  }
}
