package dev.chromecdp.capture.net;

/** What a request is for. */
public enum Kind {
  DOCUMENT,
  XHR,
  FETCH,
  SCRIPT,
  STYLESHEET,
  IMAGE,
  FONT,
  WEBSOCKET,
  OTHER;

  /** From Chrome's name for it. */
  static Kind of(String resourceType) {
    for (Kind kind : values()) {
      if (kind.name().equalsIgnoreCase(resourceType)) {
        return kind;
      }
    }
    return OTHER;
  }
}
