package dev.chromecdp.addressing;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Regex;
import dev.chromecdp.core.settings.Match;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A text to look for, and how to compare it. A regex is judged here, and never run in the page. */
public final class Wanted {
  private final Match match;
  private final String value;
  private final @Nullable Regex regex;
  private final Map<String, Boolean> verdicts = new HashMap<>();

  public Wanted(Match match, String value) {
    this.match = match;
    this.value = value;
    regex = match == Match.REGEX ? Regex.of(value) : null;
  }

  /** Decides on the texts that a script could not, for when it is called again. */
  public void judge(JsonNode unjudged) {
    if (regex != null) {
      for (JsonNode text : unjudged) {
        verdicts.put(text.asString(), regex.foundIn(text.asString()));
      }
    }
  }

  /** What matching.js takes. */
  @JsonValue
  public Map<String, Object> forScript() {
    return Json.object("match", match, "value", value, "verdicts", verdicts);
  }
}
