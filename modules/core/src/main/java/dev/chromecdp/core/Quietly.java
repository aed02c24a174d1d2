package dev.chromecdp.core;

import java.io.Closeable;
import java.io.IOException;

/** For what is being given up, where a failure would change nothing. */
public final class Quietly {
  private Quietly() {}

  public static void close(Closeable resource) {
    try {
      resource.close();
    } catch (IOException _) {
      // It is closed either way.
    }
  }
}
