package dev.chromecdp.plugin.wait;

import dev.chromecdp.addressing.Selector;
import dev.chromecdp.core.Redaction;

/** What {@code wait} can wait for in a tab. */
sealed interface Condition {
  record Url(String part) implements Condition {}

  record Visible(Selector selector) implements Condition {}

  record Gone(Selector selector) implements Condition {}

  record Words(String text) implements Condition {}

  record Navigation() implements Condition {}

  record Stable() implements Condition {}

  record Idle() implements Condition {}

  record Script(String expression) implements Condition {}

  /** The result's {@code waited}. */
  default String label() {
    return switch (this) {
      case Url(String part) -> "url:" + Redaction.url(part);
      case Visible(Selector selector) -> "visible:" + selector.text();
      case Gone(Selector selector) -> "gone:" + selector.text();
      case Words(String text) -> "text:" + text;
      case Navigation _ -> "navigation";
      case Stable _ -> "stable";
      case Idle _ -> "idle";
      case Script(String expression) -> "js:" + expression;
    };
  }
}
