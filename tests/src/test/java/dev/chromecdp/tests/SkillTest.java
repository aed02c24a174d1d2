package dev.chromecdp.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.PrivateFiles;
import dev.chromecdp.testkit.BrowserTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class SkillTest extends BrowserTest {
  private static final Path SKILLS =
      Path.of(
          System.getProperty("project.root"),
          "plugins/meta/src/main/resources/dev/chromecdp/plugin/meta/skills");

  @Test
  void everyFileIsListedAndServed() throws IOException {
    JsonNode list = ok("skill", "list");
    Set<String> served = new HashSet<>();
    for (String skill : Json.listOf(String.class, list.path("skills"))) {
      JsonNode got = ok("skill", "get", skill);
      assertEquals(
          skill + "/", got.path("name").asString() + "/" + got.path("reference").asString("?"));
      assertHas(got.path("content").asString(), "---\nname: " + skill + "\n");
      served.add(got.path("content").asString());
    }
    for (String reference : Json.listOf(String.class, list.path("references"))) {
      JsonNode got = ok("skill", "get", reference);
      assertEquals(got, ok("skill", "get", "drive-chrome-cdp/" + reference));
      assertHas(text("skill"), "`" + reference + "`");
      assertHas(ok("skill", "--full").path("content").asString(), got.path("content").asString());
      served.add(got.path("content").asString());
    }
    try (Stream<Path> files = Files.walk(SKILLS)) {
      assertEquals(
          files
              .filter(Files::isRegularFile)
              .flatMap(file -> PrivateFiles.read(file).stream())
              .collect(Collectors.toSet()),
          served);
    }
  }

  @Test
  void peopleGetPlainText() throws IOException {
    assertEquals(
        Files.readString(SKILLS.resolve("drive-chrome-cdp/SKILL.md")), text("skill") + "\n");
    assertTrue(text("skill", "list").matches("(?s)drive-chrome-cdp\n.*confirm\n\ncore\n.*"));
    assertHas(fails(ErrorCode.USAGE, "skill", "get", "widget").path("hint"), "widgets");
    fails(ErrorCode.USAGE, "skill", "get", "check-logged-in/core");
    fails(ErrorCode.USAGE, "skill", "get", "../template/page.js");
  }
}
