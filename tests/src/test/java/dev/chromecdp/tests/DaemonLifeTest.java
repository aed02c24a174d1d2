package dev.chromecdp.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.daemon.protocol.DaemonAddress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** How the daemon starts, ends and is replaced. */
class DaemonLifeTest {
  @TempDir Path home;
  private LauncherUser user;

  @BeforeEach
  void arrive() {
    user = new LauncherUser(home);
  }

  @AfterEach
  void leave() throws IOException {
    user.close();
  }

  @Test
  void whatNeedsNoDaemonStartsNone() throws IOException {
    user.ok("version");
    assertEquals(2, user.start("clack").exit());
    assertEquals(1, user.ok("list", "--no-daemon").path("tabs").size());
    assertFalse(user.ok("daemon", "status").path("running").asBoolean(true));
    assertFalse(user.ok("daemon", "stop").path("running").asBoolean(true));
  }

  @Test
  void startStatusAndStop() throws IOException {
    assertEquals(
        ErrorCode.DAEMON_ERROR.exit(), user.start("daemon", "start", "--no-launch").exit());
    assertFalse(user.ok("daemon", "status").path("connected").asBoolean(true));
    assertEquals(user.address().toString(), user.ok("daemon", "start").path("socket").asString());
    JsonNode status = user.ok("daemon", "status");
    assertEquals(
        List.of(user.address().pid(), true, 1),
        List.of(
            status.path("pid").asLong(),
            status.path("connected").asBoolean(),
            status.path("target_count").asInt()));
    assertTrue(user.ok("daemon", "stop").path("stopped").asBoolean());
    assertEquals(Optional.empty(), DaemonAddress.read(user.runtimeFolder()));
  }

  @Test
  void racingFirstCommandsStartOneDaemon() throws IOException {
    List<LauncherUser.Run> runs = new ArrayList<>();
    for (int i = 0; i < 20; i++) {
      runs.add(user.start("daemon", "start", "--json"));
    }
    for (LauncherUser.Run run : runs) {
      assertEquals(0, run.exit(), run.out());
      assertEquals(
          user.address().toString(), run.envelope().path("result").path("socket").asString());
    }
    assertEquals(List.of(user.daemon()), LauncherUser.processesOn(user.runtimeFolder()));
  }

  @Test
  void aCrashIsReportedNotRetriedAndThenRecoveredFrom() throws IOException {
    user.open("<title>Lost</title>");
    DaemonAddress crashed = user.address();
    LauncherUser.Run run = user.startWaiting("click", "#none");
    user.daemon().destroyForcibly();
    JsonNode error = run.envelope().path("error");
    assertEquals(
        List.of("daemon_error", "unknown"),
        List.of(error.path("code").asString(), error.path("execution").asString()));
    assertEquals(crashed, user.address());

    LauncherUser.await(
        "the headless browser to end with its daemon",
        () -> LauncherUser.processesOn(home).isEmpty());
    user.open("<title>New</title>");
    assertEquals("New", user.ok("eval", "document.title").path("value").asString());
    assertNotEquals(crashed.secret(), user.address().secret());
  }

  @Test
  void aCallerThatGoesAwayCancelsItsCommand() throws IOException {
    user.open("<button id=b hidden onclick='window.paid = true'>Pay</button>");
    LauncherUser.Run run = user.startWaiting("click", "#b");
    run.process().destroyForcibly();
    run.exit();
    user.ok("wait", "--for", "300ms");
    user.ok("eval", "b.hidden = false");
    user.ok("wait", "--for", "1s");
    assertFalse(user.ok("eval", "'paid' in window").path("value").asBoolean(true));
  }

  @Test
  void stoppingTellsARunningCommandSo() throws IOException {
    user.open("<p>Nothing to click");
    LauncherUser.Run run = user.startWaiting("click", "#none");
    user.ok("daemon", "stop");
    assertEquals("cancelled", run.envelope().path("error").path("code").asString());
  }

  @Test
  void aSignalEndsTheBrowserOfACommandWithoutDaemon() throws IOException {
    LauncherUser.Run run = user.startWaiting("--no-daemon", "--target", "@1", "click", "#none");
    assertFalse(LauncherUser.processesOn(home).isEmpty());
    run.process().destroy();
    assertNotEquals(0, run.exit());
    LauncherUser.await("the browser to end", () -> LauncherUser.processesOn(home).isEmpty());
  }

  @Test
  void anotherBuildsDaemonIsReplaced() throws IOException {
    DaemonAddress old = user.ofAnotherBuild("").startIdleDaemon();
    JsonNode status = user.ok("daemon", "status");
    assertEquals(
        List.of(old.pid(), true),
        List.of(status.path("pid").asLong(), status.path("stale").asBoolean()));
    assertNotEquals(old.build(), user.startIdleDaemon().build());
    assertEquals(List.of(user.daemon()), LauncherUser.processesOn(user.runtimeFolder()));
  }

  @Test
  void aFailedStartShowsTheLog() throws IOException {
    LauncherUser.Run run = user.ofAnotherBuild("--add-modules=no.such.module").start("list");
    assertEquals(ErrorCode.DAEMON_ERROR.exit(), run.exit());
    assertTrue(run.err().contains("no.such.module"), run.err());
  }

  @Test
  void aDaemonThatNobodyCanFindEnds() throws IOException {
    user.startIdleDaemon();
    Files.delete(DaemonAddress.file(user.runtimeFolder()));
    LauncherUser.await(
        "the daemon to end", () -> LauncherUser.processesOn(user.runtimeFolder()).isEmpty());
    assertFalse(user.ok("daemon", "status").path("running").asBoolean(true));
  }
}
