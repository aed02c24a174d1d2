package dev.chromecdp.tests.form;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Masking;
import dev.chromecdp.testkit.BrowserTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class TotpTest extends BrowserTest {
  private static final String SECRET = "GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ";

  private Path store() {
    return home.resolve(".local/state/chrome-cdp/totp.json");
  }

  private int add(String domain, String input) {
    return streamed(input, "totp", "add", domain).exit();
  }

  @Test
  void theStoreIsPrivateAndListsNoSecret() throws IOException {
    assertEquals(0, add("B.test", "\notpauth://totp/x?issuer=Big%20Bank&secret=" + SECRET));
    assertEquals(0, add("a.test", "jbsw y3dp ehpk 3pxp"));
    assertEquals(2, add("a.test", "not base32!"));
    assertEquals(2, add("a.test", ""));
    JsonNode listed = ok("totp", "list").path("domains");
    assertEquals(List.of("a.test", "b.test"), listed.findValuesAsString("domain"));
    assertEquals("Big Bank", listed.path(1).path("issuer").asString());
    assertLacks(listed + Files.readString(store()), "GEZD");
    for (Path file : List.of(store(), store().resolveSibling("totp.key"))) {
      assertEquals("rw-------", PosixFilePermissions.toString(Files.getPosixFilePermissions(file)));
    }
    JsonNode code = ok("totp", "code", "b.test");
    assertTrue(
        (code.path("code").asString() + " " + code.path("seconds_remaining"))
            .matches("\\d{6} ([12]?\\d|30)"));
    ok("totp", "rm", "b.test");
    fails(ErrorCode.GENERIC, "totp", "code", "b.test");
    fails(ErrorCode.GENERIC, "totp", "rm", "b.test");
    ok("totp", "code", "a.test");
  }

  @Test
  void aStoreThatCannotBeReadIsNotOverwritten() throws IOException {
    add("a.test", SECRET);
    Files.writeString(store(), Files.readString(store()).replace("a.test", "evil.test"));
    assertHas(fails(ErrorCode.GENERIC, "totp", "code", "evil.test"), "totp.key");
    Files.writeString(store(), "{\"version\":2}");
    assertEquals(1, add("b.test", SECRET));
    assertEquals("{\"version\":2}", Files.readString(store()));
  }

  @Test
  void aCodeGoesOnlyIntoAFrameOnItsDomain() {
    variables.put("CHROME_CDP_TOTP_LOCALHOST", "otpauth://totp/x?period=9999&secret=" + SECRET);
    site.serve("/inner", "<input aria-label=Inner oninput='parent.postMessage(value, \"*\")'>");
    open(
        "<input id=t><iframe src=$OTHER/inner></iframe>"
            + "<script>onmessage = event => window.got = event.data</script>");
    JsonNode refusal = fails(ErrorCode.PERMISSION_DENIED, "fill", "--totp", "localhost", "#t");
    assertEquals("not_started", refusal.path("execution").asString());
    assertEquals("", page("t.value"));

    String before = ok("totp", "code", "localhost").path("code").asString();
    String out = text("fill", "--totp", "localhost", "--by", "label", "Inner", "--diff");
    eventually("6", "window.got?.length");
    String code = page("got");
    // Should the period have ended between the two, the second is masked as the typed one.
    assertTrue(code.equals(before) || text("totp", "code", "localhost").equals(Masking.MARK));
    assertLacks(out + text("snap") + ok("eval", "[got, +got]"), code);
  }
}
