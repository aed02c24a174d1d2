package dev.chromecdp.tests.observe;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.testkit.BrowserTest;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class RecordTest extends BrowserTest {
  private static final int RED = 0xffff0000;
  private static final int BLUE = 0xff0000ff;
  private static final String PAGE =
      """
      <body style=background:red>
      <button style=margin:90px onclick="document.body.style.background = 'blue'">Go</button>
      """;
  private static final String FLICKER =
      """
      <p id=p></p><script>
      var drawn = 0;
      (function draw() { p.textContent = ++drawn; requestAnimationFrame(draw); })();
      </script>
      """;

  private void recordAClick(String... flags) {
    open(PAGE);
    ok(Stream.concat(Stream.of("record", "start"), Stream.of(flags)).toArray(String[]::new));
    ok("click", "button");
  }

  private void awaitStatus(String field, String value) {
    Deadline deadline = Deadline.in(Duration.ofSeconds(10));
    while (!ok("record", "status").path(field).asString("").equals(value)) {
      deadline.check(field);
      deadline.pause(Duration.ofMillis(20));
    }
  }

  /** The top left pixel of each frame of a file, as ffmpeg decodes it. */
  private List<Integer> colours(String file) throws IOException {
    String command =
        "ffmpeg -v error -i %s -vf crop=2:2:0:0 -f rawvideo -pix_fmt argb -".formatted(file);
    Process ffmpeg = new ProcessBuilder(command.split(" ")).directory(home.toFile()).start();
    ByteBuffer pixels = ByteBuffer.wrap(ffmpeg.getInputStream().readAllBytes());
    return IntStream.range(0, pixels.limit() / 16).mapToObj(i -> pixels.getInt(i * 16)).toList();
  }

  private void assertTurnsBlue(String file) throws IOException {
    List<Integer> colours = colours(file);
    assertTrue((colours.getFirst() >> 16 & 255) > 240 && (colours.getFirst() & 255) < 15, file);
    assertTrue((colours.getLast() >> 16 & 255) < 15 && (colours.getLast() & 255) > 240, file);
  }

  @Test
  void eachFormatShowsThePageBeforeAndAfter() throws IOException {
    variables.put("PATH", System.getenv("PATH"));
    for (String file : List.of("a.gif", "a.mp4", "a.webm")) {
      recordAClick("--annotate");
      JsonNode result = ok("record", "stop", "-o", file);
      assertTrue(result.path("annotated").asBoolean());
      assertEquals(Files.size(home.resolve(file)), result.path("bytes").asLong());
      assertTurnsBlue(file);
      fails(ErrorCode.USAGE, "record", "stop");
    }
  }

  @Test
  void framesReplaceTheLastExportAndNothingElse() throws IOException {
    Path folder = Files.createDirectory(home.resolve("out"));
    Files.createFile(folder.resolve("frame-00099.png"));
    Files.createFile(folder.resolve("notes.txt"));
    recordAClick();
    JsonNode result = ok("record", "stop", "--format", "frames", "-o", "out");
    assertFalse(result.path("annotated").asBoolean());
    assertEquals(result.path("frames").asInt() + 1, folder.toFile().list().length);
    assertTrue(Files.exists(folder.resolve("notes.txt")));
    List<Integer> colours = colours("out/frame-%05d.png");
    assertEquals(List.of(RED, BLUE), List.of(colours.getFirst(), colours.getLast()));
  }

  @Test
  void aFailedExportNeverCostsTheRecording() throws IOException {
    recordAClick();
    fails(ErrorCode.GENERIC, "record", "stop", "-o", "nowhere/a.gif");
    fails(ErrorCode.GENERIC, "record", "stop", "-o", ".");
    fails(ErrorCode.USAGE, "record", "stop", "-o", "a.gif", "--format", "webm");
    fails(ErrorCode.USAGE, "record", "start");
    variables.put("PATH", home.toString());
    assertHas(fails(ErrorCode.USAGE, "record", "stop", "-o", "a.mp4"), "ffmpeg");
    assertTrue(ok("record", "status").path("capturing").asBoolean());
    Files.writeString(home.resolve("ffmpeg"), "#!/bin/sh\necho disk full; exit 1\n")
        .toFile()
        .setExecutable(true);
    assertHas(
        fails(ErrorCode.GENERIC, "record", "stop", "-o", "a.mp4"),
        "disk full; the recording is kept");
    assertFalse(Files.exists(home.resolve("a.mp4")));
    ok("close");
    assertTrue(ok("record", "stop", "-o", "a.gif").path("tab_closed").asBoolean());
    assertTurnsBlue("a.gif");
  }

  @Test
  void everyBoundIsReported() {
    open(FLICKER);
    ok("record", "start", "--fps", "60", "--max-frames", "3");
    awaitStatus("reason", "max_frames");
    JsonNode result = ok("record", "stop", "--max-size", "10");
    assertEquals(3, result.path("frames").asInt());
    assertTrue(result.path("dropped_frames").asInt() > 0 && result.path("reduced").asBoolean());
    assertFalse(result.path("within_max_size").asBoolean());
    ok("record", "start", "--max-duration", "100ms");
    awaitStatus("reason", "max_duration");
    ok("record", "cancel");
    assertFalse(ok("record", "status").path("recording").asBoolean());
  }

  @Test
  void aBackgroundTabGoesOnDrawingAfterItsRecording() {
    open(FLICKER);
    ok("record", "start");
    ok("record", "stop");
    // A tab that is not kept drawing manages one frame a second.
    eventually("true", "drawn > " + (Integer.parseInt(page("drawn")) + 20));
  }

  @Test
  void aScreenshotStaysOutOfTheRecording() throws IOException {
    open(
        "<body style=margin:0;background:red><p"
            + " style=margin-top:3000px;height:99px;background:blue>");
    ok("record", "start", "--fps", "60");
    ok("screenshot", "--region", "0,3000,99,99");
    ok("screenshot", "--selector", "p");
    JsonNode result = ok("record", "stop", "-o", "a.gif");
    assertEquals(List.of(RED), colours("a.gif").stream().distinct().toList());
    assertEquals(1, result.path("frames").asInt());
  }

  @Test
  void aPageThatThePolicyRefusesIsLeftOut() throws IOException {
    config("[policy]\nallow = ['%s']\n".formatted(site.origin()));
    site.serve("/secret", "<body style=background:blue>");
    open(PAGE);
    ok("record", "start", "--fps", "60");
    page("setTimeout(() => location = '%s/secret')".formatted(site.other()));
    eventually("blue", "document.body?.style.background");
    page("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))");
    ok("record", "stop", "-o", "a.gif");
    assertEquals(Set.of(RED), Set.copyOf(colours("a.gif")));
  }
}
