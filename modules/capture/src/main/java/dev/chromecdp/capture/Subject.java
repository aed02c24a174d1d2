package dev.chromecdp.capture;

import dev.chromecdp.addressing.Selector;

/** What a picture is of. */
public sealed interface Subject {
  record Viewport() implements Subject {}

  record FullPage() implements Subject {}

  record Region(Picture.Clip clip) implements Subject {}

  record Part(Selector selector, int padding) implements Subject {}

  /** As results name it. */
  default String mode() {
    return switch (this) {
      case Viewport _ -> "viewport";
      case FullPage _ -> "full_page";
      case Region _ -> "region";
      case Part _ -> "element";
    };
  }
}
