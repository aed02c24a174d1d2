package dev.chromecdp.plugin.form;

import dev.chromecdp.addressing.Element;
import dev.chromecdp.addressing.PageScript;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.settings.Values;
import tools.jackson.databind.JsonNode;

/** The control that an element stands for, which may be its label's or the one inside it. */
record Control(Element element, Kind kind, String mention) {
  static final PageScript SCRIPT = PageScript.of(Control.class, "controls.js");

  enum Kind {
    NATIVE,
    /** An input with a datalist. */
    SUGGESTING,
    DROPDOWN,
    /** A text box that says nothing of a list, but is read-only or lies in a dropdown. */
    PROMPT,
    RADIOS,
    TOGGLE,
    TEXT,
    OTHER
  }

  static Control of(Element named) {
    JsonNode found = named.call(SCRIPT, "inspect");
    return new Control(
        named.document().element(found.path("handle")),
        Values.choice(Kind.class, found.path("kind").asString()),
        found.path("mention").asString());
  }

  Failure isNo(String what, String hint) {
    return new Failure(ErrorCode.VALUE_REJECTED, mention + " is not " + what, hint);
  }
}
