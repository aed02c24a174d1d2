package dev.chromecdp.tests;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/** A display for a browser with windows: a virtual one on Linux, and elsewhere the real one. */
final class Screen implements AutoCloseable {
  private final Map<String, String> variables = new HashMap<>(Map.of("CHROME_CDP_HEADLESS", "0"));
  private Process server;

  Screen() throws IOException {
    if (System.getProperty("os.name").equals("Linux")) {
      server =
          new ProcessBuilder(
                  "Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp")
              .redirectError(ProcessBuilder.Redirect.DISCARD)
              .start();
      variables.put("DISPLAY", ":" + server.inputReader().readLine());
      variables.put("WAYLAND_DISPLAY", "");
    }
  }

  Map<String, String> variables() {
    return variables;
  }

  @Override
  public void close() {
    if (server != null) {
      server.destroy();
    }
  }
}
