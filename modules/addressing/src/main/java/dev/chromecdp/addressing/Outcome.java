package dev.chromecdp.addressing;

import dev.chromecdp.core.settings.Values;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;

/** How one attempt ended: with its value, or with something in the way that may yet go. */
public sealed interface Outcome<T> {
  record Ready<T>(T value) implements Outcome<T> {}

  record Blocked<T>(Obstacle obstacle) implements Outcome<T> {}

  static <T> Outcome<T> ready(T value) {
    return new Ready<>(value);
  }

  static <T> Outcome<T> blocked(Obstacle.Kind kind, String detail) {
    return new Blocked<>(new Obstacle(kind, detail, failure -> failure));
  }

  /** Ready if a condition holds, and otherwise waiting for it. */
  static Outcome<Boolean> when(boolean holds) {
    return holds ? ready(true) : blocked(Obstacle.Kind.UNMET, "");
  }

  /** A script's answer, unless that is {@code {obstacle, detail?}}. */
  static Outcome<JsonNode> of(JsonNode answer) {
    return answer.has("obstacle")
        ? blocked(
            Values.choice(Obstacle.Kind.class, answer.path("obstacle").asString()),
            answer.path("detail").asString(""))
        : ready(answer);
  }

  /** Goes on to the next step if this one is ready. */
  default <U> Outcome<U> then(Function<T, Outcome<U>> next) {
    return switch (this) {
      case Ready<T> ready -> next.apply(ready.value());
      case Blocked<T> blocked -> new Blocked<>(blocked.obstacle());
    };
  }

  default <U> Outcome<U> map(Function<T, U> next) {
    return then(value -> ready(next.apply(value)));
  }
}
