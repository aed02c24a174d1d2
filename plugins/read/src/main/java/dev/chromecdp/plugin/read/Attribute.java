package dev.chromecdp.plugin.read;

import dev.chromecdp.addressing.Outcome;
import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.Selector;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Redaction;
import dev.chromecdp.core.Text;
import dev.chromecdp.verbs.Result;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** An attribute as it may be shown. One that is not there has the value "". */
record Attribute(String name, String value, boolean present, @Nullable Boolean masked)
    implements Result {
  private static final Pattern NAME = Pattern.compile("[^\\s\\x00/>=\"']+");

  Attribute {
    String shown = Redaction.urlsIn(value, Redaction.MARK);
    if (!shown.equals(value)) {
      value = shown;
      masked = true;
    }
  }

  static void validateName(String name) {
    if (!NAME.matcher(name).matches()) {
      throw Failure.usage(
          Text.mention(name) + " is not the name of an attribute",
          "give the name alone, such as aria-label");
    }
  }

  /** Sets an attribute, or removes it if {@code value} is null, and fails unless that holds. */
  static void change(Page page, Selector selector, String name, @Nullable String value) {
    JsonNode answer =
        page.act(
            selector,
            element -> {
              page.dispatching(element.document().realm().frameId());
              return Outcome.ready(element.call(Html.SCRIPT, "change", name, value));
            });
    if (answer.has("refused")) {
      page.withheld();
      throw Failure.usage(
          answer.path("refused").asString(), "check the attribute's name and value");
    }
    if (answer.has("instead")) {
      Attribute instead = Json.as(Attribute.class, answer.path("instead"));
      throw new Failure(
          ErrorCode.VALUE_REJECTED,
          "the page changed %s at once: it is %s"
              .formatted(name, instead.present ? Text.mention(instead.value) : "gone"),
          "the page's script owns this attribute; use the control that changes it");
    }
  }

  @Override
  public String forPeople() {
    return present ? "value: " + value + (masked == null ? "" : " (masked)") : "it has no " + name;
  }
}
