package dev.chromecdp.plugin.state;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.chromecdp.core.Json;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ScriptJsonTest {
  @Test
  void printsNumbersAsJavaScriptDoes() {
    assertEquals(
        "[-1,0,0,1700000000,1893456000.123456,0.000001,1.5e-7,100000000000000000000,1e+21,-1.25e+30]",
        ScriptJson.of(
            Json.parse("[-1.0,0.0,-0.0,1.7E9,1893456000.123456,1e-6,15e-8,1e20,1e21,-125e28]")));
  }

  @Property(seed = "1")
  void whatItPrintsReadsBack(@ForAll String text, @ForAll double number) {
    JsonNode read = Json.parse(ScriptJson.sorted(Json.tree(Map.of(text, List.of(text, number)))));
    assertEquals(text, read.path(text).path(0).asString());
    assertEquals(number, read.path(text).path(1).numberValue().doubleValue(), 0);
  }
}
