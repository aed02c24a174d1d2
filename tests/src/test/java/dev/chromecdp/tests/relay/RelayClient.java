package dev.chromecdp.tests.relay;

import static dev.chromecdp.tests.relay.Libraries.js;

import dev.chromecdp.testkit.BrowserTest;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;

/**
 * A test with Playwright connected through the relay, as {@code browser}, {@code context} and
 * {@code page}.
 */
abstract class RelayClient extends BrowserTest {
  static final String FORM =
      "<title>Form</title><input id=note aria-label=Note><button"
          + " onclick='hits++'>Go</button><script>var hits = 0</script>";

  String connect(String... flags) {
    String url =
        ok(Stream.concat(Stream.of("relay"), Stream.of(flags)).toArray(String[]::new))
            .path("url")
            .asString();
    js(
        "browser = await chromium.connectOverCDP('%s'); [context] = browser.contexts(); [page] ="
            + " context.pages(); context.setDefaultTimeout(8000)",
        url);
    return url;
  }

  /** Waits until the expression is true in the client. */
  static void until(String expression) {
    js("while (!(%s)) await new Promise((go) => setTimeout(go, 20))", expression);
  }

  @AfterEach
  void disconnect() {
    js("await globalThis.browser?.close()");
  }
}
