package dev.chromecdp.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An installation that has neither the checkout nor a Java to lean on. */
class InstallTest {
  @Test
  void theMainJobRunsFromAPrefixWithASpace(@TempDir Path home) throws Exception {
    // An unpacked archive is the scripts beside a finished build, with no pom.
    Path root = LauncherUser.DIST.getParent().getParent();

    Path prefix = home.resolve("my tools");
    try (LauncherUser user = new LauncherUser(home).through(prefix.resolve("bin/chrome-cdp"))) {
      Process install =
          user.process(
                  "bash",
                  "-c",
                  """
                  mkdir -p archive/dist && cp -R "$0"/dist/src archive/dist &&
                  cp -RP "$0"/{scripts,docs,examples,recipes} "$0"/target/dist/* archive &&
                  archive/scripts/install "$1" && rm -r archive
                  """,
                  root.toString(),
                  prefix.toString())
              .redirectErrorStream(true)
              .start();
      String said = new String(install.getInputStream().readAllBytes(), UTF_8);
      assertEquals(0, install.waitFor(), said);

      Path installed = prefix.resolve("lib/chrome-cdp");
      user.ok("open", installed.resolve("examples/shop.html").toString());
      user.ok("fill", "--by", "label", "Item", "Green tea");
      user.ok("click", "--by", "name", "Add to basket");
      assertTrue(user.ok("text", "body").toString().contains("Green tea"));
      String cache =
          Stream.of(user.daemon().info().arguments().orElseThrow())
              .filter(argument -> argument.startsWith("-XX:AOTCache="))
              .map(argument -> argument.split("=", 2)[1])
              .findFirst()
              .orElseThrow();
      assertTrue(cache.startsWith(installed.toRealPath().toString()), cache);
      assertTrue(Files.size(Path.of(cache)) > 0, said);
    }
  }
}
