package dev.chromecdp.daemon.protocol;

import java.security.MessageDigest;
import java.util.List;
import java.util.Optional;

/** What a caller has come for. It says so with the secret, in its first write. */
public enum Greeting {
  /** A {@link Request} follows the daemon's proof. */
  RUN,
  /** The daemon is to end, with any browser that it launched. */
  STOP,
  /** The daemon is to end, leaving a browser with windows to its successor. */
  RETIRE;

  /** More than any greeting takes, and all that is read from a stranger. */
  public static final int LONGEST = 64;

  /** The greeting that these bytes are, if they carry the secret. */
  public static Optional<Greeting> of(byte[] heard, DaemonAddress address) {
    for (Greeting greeting : values()) {
      if (MessageDigest.isEqual(greeting.bytes(address), heard)) {
        return Optional.of(greeting);
      }
    }
    return Optional.empty();
  }

  public byte[] bytes(DaemonAddress address) {
    return Fields.encode(List.of(address.secret(), name()));
  }
}
