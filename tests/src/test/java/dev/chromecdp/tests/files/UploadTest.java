package dev.chromecdp.tests.files;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.testkit.BrowserTest;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class UploadTest extends BrowserTest {
  /** The top page's {@code got} gains the name and content of each file that any frame keeps. */
  private static final String KEEP =
      """
      <script>var got = []; onmessage = e => got.push(e.data);
      var keep = files => [...files].forEach(f => f.text().then(t => top.postMessage(f.name + '=' + t, '*')))</script>
      """;

  private static final String ZONE =
      "<div id=z style='height:90px' ondragover='event.preventDefault()'"
          + " ondrop='event.preventDefault(); keep(event.dataTransfer.files)'>Drop here</div>";
  private static final String ATTACH =
      "<button onclick=\"const i = document.createElement('input'); i.type = 'file'; i.onchange ="
          + " () => keep(i.files); i.oncancel = () => got.push('cancel'); setTimeout(() =>"
          + " i.click(), this.value)\" ";

  @BeforeEach
  void writeFiles() throws IOException {
    Files.writeString(home.resolve("a.txt"), "A");
    Files.writeString(home.resolve("b é.csv"), "BB");
  }

  @Test
  void aHiddenInputIsReachedThroughItsLabel() {
    open(
        KEEP
            + "<label><span id=s>Receipt</span><input type=file hidden accept='image/*'"
            + " onchange='keep(files)'></label>");
    JsonNode result = ok("upload", "--by", "label", "Receipt", "~/a.txt");
    assertEquals(
        "[{\"name\":\"a.txt\",\"size\":1,\"type\":\"text/plain\"}]",
        result.path("files").toString());
    assertTrue(
        result.path("change_fired").asBoolean() && result.path("accept_mismatch").asBoolean());
    eventually("a.txt=A", "got.join()");
    assertFalse(ok("upload", "#s", "a.txt").path("change_fired").asBoolean());
    ok("upload", "#s", "../" + home.getFileName() + "/b é.csv");
    eventually("a.txt=A,b é.csv=BB", "got.join()");
  }

  @Test
  void whatCannotWorkIsRefusedAndLeavesTheInputAlone() {
    fails(ErrorCode.USAGE, "upload", "#f", "missing.txt");
    fails(ErrorCode.USAGE, "upload", "#f", ".");
    fails(ErrorCode.USAGE, "upload", "a.txt");
    fails(ErrorCode.USAGE, "upload", "--drop", "#z", "--append", "a.txt");
    open("<input id=f type=file><input id=t><input id=d type=file disabled>");
    fails(ErrorCode.USAGE, "upload", "#f", "a.txt", "b é.csv");
    assertHas(fails(ErrorCode.USAGE, "upload", "#t", "a.txt"), "<input type=text>");
    assertHas(
        fails(ErrorCode.TARGET_TIMEOUT, "upload", "#d", "a.txt", "--timeout", "1s"), "disabled");
    assertEquals("0", page("f.files.length + d.files.length"));
  }

  @Test
  void appendKeepsOnlyWhatWePutThere() {
    open("<input id=f type=file multiple>");
    ok("upload", "#f", "a.txt");
    assertEquals(2, ok("upload", "#f", "--append", "b é.csv").path("count").asInt());
    assertEquals("a.txt,b é.csv", page("[...f.files].map(x => x.name).join()"));
    page(
        "{ const d = new DataTransfer(); d.items.add(new File(['x'], 'own')); f.files = d.files }");
    fails(ErrorCode.USAGE, "upload", "#f", "--append", "a.txt");
    assertEquals("own", page("f.files[0].name"));
  }

  @Test
  void theResultSaysWhatThePageDidWithTheChange() {
    site.serve("/post", "<p>Thanks");
    open(
        KEEP
            + """
            <input id=c type=file onchange="keep(files); value = ''; remove()"><input id=d type=file onchange="alert('Big')">
            <form method=post action=/post enctype=multipart/form-data><input id=s name=s type=file onchange="form.submit()"></form>
            """);
    JsonNode emptied = ok("upload", "#c", "a.txt");
    assertEquals(0, emptied.path("count").asInt());
    assertHas(emptied.path("received"), "a.txt");
    assertHas(ok("upload", "#d", "a.txt").path("changes"), "Big");
    ok("dialog", "accept");
    assertHas(ok("upload", "#s", "a.txt").path("changes"), "/post");
    assertHas(site.requests(), "filename=\"a.txt\"");
  }

  @Test
  void everyWayWorksInACrossSiteFrameAndAClosedRoot() {
    site.serve(
        "/inner",
        KEEP
            + ZONE
            + ATTACH
            + ">Attach</button><p id=h></p><script>h.attachShadow({mode: 'closed'}).innerHTML ="
            + " '<input type=file aria-label=Scan onchange=keep(files)>'</script>");
    open(KEEP + "<iframe src=$OTHER/inner height=300></iframe>");
    ok("upload", "--by", "name", "Scan", "a.txt");
    assertTrue(
        ok("upload", "--by", "text", "--drop", "Drop here", "a.txt")
            .path("drop_handled")
            .asBoolean());
    assertTrue(ok("upload", "--drop-at", "60,60", "a.txt").path("drop_handled").asBoolean());
    assertFalse(
        ok("upload", "--by", "name", "--chooser", "Attach", "a.txt")
            .path("changes")
            .has("file_chooser"));
    eventually("a.txt=A,a.txt=A,a.txt=A,a.txt=A", "got.join()");
    assertHas(ok("click", "--by", "name", "Scan").path("changes"), "file_chooser");
  }

  @Test
  void aDropThatNothingTakesSaysSoAndThePageHearsNoChange() {
    open(
        KEEP
            + "<p id=p>Plain</p><script>addEventListener('change', () => got.push('change'),"
            + " true)</script>");
    assertHas(text("upload", "--drop", "#p", "a.txt"), "not delivered");
    fails(ErrorCode.COORDINATE_OUT_OF_BOUNDS, "upload", "--drop-at", "9000,1", "a.txt");
    assertEquals("[]", page("got"));
  }

  @Test
  void aChooserIsAnsweredOrCancelledAndNeverShown() {
    open(
        KEEP
            + "<input id=f type=file>"
            + ATTACH
            + "id=b value=200>Attach</button><button id=n>No</button>");
    assertHas(text("click", "#f"), "upload --chooser");
    ok("click", "#b");
    eventually("cancel", "got.join()");
    ok("upload", "--chooser", "#b", "a.txt");
    eventually("cancel,a.txt=A", "got.join()");
    assertHas(
        fails(ErrorCode.TARGET_TIMEOUT, "upload", "--chooser", "#n", "a.txt", "--timeout", "700ms"),
        "opened none");
  }

  @Test
  void uploadRootsBindEveryWay() throws IOException {
    Files.createSymbolicLink(
        Files.createDirectory(home.resolve("in")).resolve("link"), home.resolve("a.txt"));
    config("[policy]\nupload_roots = [\"~/in\"]\n");
    fails(ErrorCode.PERMISSION_DENIED, "upload", "#f", "in/link", "--policy-off");
    fails(ErrorCode.PERMISSION_DENIED, "upload", "--drop", "#z", "in/../a.txt");
    fails(ErrorCode.PERMISSION_DENIED, "upload", "--chooser", "#b", "a.txt");
  }
}
