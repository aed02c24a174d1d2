package dev.chromecdp.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.core.Audience;
import dev.chromecdp.core.Bounds;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Json;
import dev.chromecdp.testkit.BrowserTest;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** The pipeline holds an assistant to its bounds, whatever front end or verb is in between. */
class BoundsTest extends BrowserTest {
  private Path root;

  @BeforeEach
  void allowTheSite() throws IOException {
    root = Files.createDirectory(home.resolve("project"));
    open("<input type=file id=f><a href=/page download=page.html>Get</a>");
    config("[policy]\nallow = [\"127.0.0.1\"]\n");
  }

  @Test
  void filesStayUnderTheRoots() throws IOException {
    Path secret = Files.writeString(home.resolve("secret.txt"), "secret");
    Files.writeString(root.resolve(".env"), "secret");
    Files.createSymbolicLink(root.resolve("link.txt"), secret);
    Files.createSymbolicLink(root.resolve("out"), home);
    Files.createSymbolicLink(root.resolve("dangling.png"), home.resolve("made.png"));
    bound(Audience.LOCAL, false, true);
    for (String path :
        List.of("../secret.txt", "~/secret.txt", "link.txt", "out/secret.txt", ".env")) {
      fails(ErrorCode.PERMISSION_DENIED, "upload", "#f", path);
    }
    fails(
        ErrorCode.PERMISSION_DENIED,
        "raw",
        "DOM.setFileInputFiles",
        Json.write(Map.of("files", List.of(secret.toString()))));
    for (String path :
        List.of("../made.png", "out/made.png", "none/../out/made.png", "dangling.png")) {
      fails(ErrorCode.PERMISSION_DENIED, "screenshot", "-o", path);
    }
    assertEquals("0", page("f.files.length"));
    assertFalse(Files.exists(home.resolve("made.png")));
    assertEquals(root.resolve("page.html").toString(), ok("download", "a").path("path").asString());
  }

  @Test
  void nothingIsOverwritten() throws IOException {
    Path mine = Files.writeString(root.resolve("mine"), "mine");
    bound(Audience.LOCAL, false, false);
    fails(ErrorCode.PERMISSION_DENIED, "screenshot", "-o", "mine");
    fails(ErrorCode.PERMISSION_DENIED, "net", "--har", "mine");
    fails(ErrorCode.PERMISSION_DENIED, "download", "a", "-o", "mine");
    assertEquals("mine", Files.readString(mine));
  }

  @Test
  void scriptAndWhatIsThePersonsAreRefused() {
    bound(Audience.LOCAL, false, false);
    fails(ErrorCode.PERMISSION_DENIED, "eval", "1", "--policy-off");
    fails(ErrorCode.PERMISSION_DENIED, "wait", "--js", "true");
    fails(ErrorCode.PERMISSION_DENIED, "text", "--by", "jspath", "document.body");
    fails(ErrorCode.USAGE, "policy", "init");
    fails(ErrorCode.USAGE, "console", "--follow");
    fails(ErrorCode.USAGE, "screenshot", "-o", "-");
    bound(Audience.ANYONE, false, true);
    ok("eval", "1");
    fails(ErrorCode.USAGE, "raw", "Page.disable", "--allow-destructive");
    fails(ErrorCode.USAGE, "pdf");
    bound(Audience.ANYONE, true, true);
    fails(ErrorCode.USAGE, "eval", "1");
    fails(ErrorCode.USAGE, "nav", "--reload");
    config("");
    fails(ErrorCode.PERMISSION_DENIED, "snap");
  }

  @Test
  void onlyAllowedTabsAreClosed() {
    site.serve("/closing", "<p>x");
    String kept = ok("open", "--policy-off", site.other() + "/closing").path("id").asString();
    String closed = ok("open", site.origin() + "/closing").path("id").asString();
    bound(Audience.LOCAL, false, false);
    fails(ErrorCode.PERMISSION_DENIED, "close", kept);
    JsonNode result = ok("close", "--all", "--url", ":" + URI.create(site.other()).getPort());
    assertEquals(kept, result.at("/refused/0/id").asString());
    assertTrue(chromium.tabs().contains(kept));
    assertFalse(chromium.tabs().contains(closed));
  }

  @Test
  void aPinStaysWithItsTab() {
    String other = open("/other", "<p>other");
    String pinned = open("/pinned", "<p>pinned");
    ok("use", other);
    Bounds.Pin pin = new Bounds.Pin("url:/pinned", "test");
    variables.putAll(new Bounds(Audience.LOCAL, false, false, List.of(), pin).variables());
    ok("nav", site.serve("/next", "<p>next"));
    assertEquals(pinned, envelope(0, "text", "p").at("/target/id").asString());
    fails(ErrorCode.USAGE, "text", "p", "--target", other);
  }

  private void bound(Audience caller, boolean readOnly, boolean scripts) {
    variables.putAll(new Bounds(caller, readOnly, scripts, List.of(root), null).variables());
  }
}
