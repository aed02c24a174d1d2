package dev.chromecdp.tests.relay;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.core.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import tools.jackson.databind.JsonNode;

/**
 * A Node process with the real Playwright and Puppeteer, which runs a test's code a piece at a
 * time.
 */
@SuppressWarnings("AnnotateFormatMethod") // The tests do not depend on Error Prone's annotations.
final class Libraries {
  static final Path ROOT = Path.of(System.getProperty("project.root")).toAbsolutePath().normalize();
  private static final String DRIVER =
      """
      globalThis.chromium = require('playwright-core').chromium;
      globalThis.puppeteer = require('puppeteer-core');
      globalThis.fs = require('node:fs');
      process.on('unhandledRejection', () => {});
      require('node:readline').createInterface({ input: process.stdin })
        .on('close', () => process.exit())
        .on('line', async (line) => {
          const late = new Promise((_, fail) => setTimeout(fail, 25000, new Error('it hangs')));
          const run = async () => new (async () => {}).constructor(JSON.parse(line))();
          console.log(JSON.stringify(await Promise.race([run(), late]).then(
            (value) => ({ value }), (error) => ({ error: String(error.message) }))));
        });
      """;
  private static final Process NODE = start();

  private Libraries() {}

  /** What the code returns, as JSON unless it is text. Names that it assigns to last. */
  static String js(String code, Object... arguments) {
    JsonNode outcome = run(code.formatted(arguments));
    assertFalse(outcome.has("error"), () -> code + " threw " + outcome);
    JsonNode value = outcome.path("value");
    return value.isString() ? value.asString() : value.toString();
  }

  /** The message of what the code must throw. */
  static String thrown(String code, Object... arguments) {
    JsonNode outcome = run(code.formatted(arguments));
    assertTrue(outcome.has("error"), () -> code + " gave " + outcome);
    return outcome.path("error").asString();
  }

  private static JsonNode run(String code) {
    try {
      NODE.outputWriter().write(Json.write(code) + "\n");
      NODE.outputWriter().flush();
      return Json.parse(NODE.inputReader().readLine());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Process start() {
    try {
      return new ProcessBuilder("node", "--input-type=commonjs", "-e", DRIVER)
          .directory(ROOT.toFile())
          .redirectError(ProcessBuilder.Redirect.DISCARD)
          .start();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
