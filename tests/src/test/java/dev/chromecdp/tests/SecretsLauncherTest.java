package dev.chromecdp.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.chromecdp.core.Masking;
import dev.chromecdp.testkit.BrowserTest;
import java.io.IOException;
import org.junit.jupiter.api.Test;

/** What only separate processes and a real terminal can show. */
class SecretsLauncherTest extends BrowserTest {
  @Test
  void aLaterProcessLearnsASecretFromTheDocument() throws IOException {
    String tab = open("<input id=t oninput='document.title = value'>");
    LauncherUser user =
        new LauncherUser(home)
            .with("CHROME_CDP_PORT_FILE", chromium.portFile().toString())
            .with("CHROME_CDP_NO_DAEMON", "1");
    user.with("CHROME_CDP_SECRET_PIN", "Gd4-outlives").ok("fill", "--secret", "PIN", "#t");
    assertEquals("Gd4-outlives", page("t.value"));
    String out = user.start("eval", "t.value", "--json", "--target", tab).out();
    assertHas(out, "\"value\":\"" + Masking.MARK);
    assertLacks(out, "Gd4");
  }

  @Test
  void aTerminalDoesNotEchoTheSecretOfTotpAdd() throws IOException {
    PseudoTerminal terminal =
        new PseudoTerminal(new LauncherUser(home), home.resolve("screen"), "totp", "add", "a.test");
    terminal.await("Secret for a.test: ");
    terminal.press("JBSWY3DPEHPK3PXP\r");
    assertEquals(0, terminal.exit());
    assertLacks(terminal.raw(), "JBSW");
    ok("totp", "code", "a.test");
  }
}
