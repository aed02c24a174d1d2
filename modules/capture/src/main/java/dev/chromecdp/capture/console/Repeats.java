package dev.chromecdp.capture.console;

import tools.jackson.databind.JsonNode;

/**
 * When a page comes back from the back-forward cache, Chrome sends again all that it has said, with
 * the first timestamps. This knows up to which of those a tab has been heard.
 */
final class Repeats {
  private final String topFrame;
  private double latest;
  private double mark;

  Repeats(String topFrame) {
    this.topFrame = topFrame;
  }

  synchronized void heard(double timestamp) {
    latest = Math.max(latest, timestamp);
  }

  /** The time up to which a message is a repeat, in the documents that load from now on. */
  synchronized double mark() {
    return mark;
  }

  /** Takes {@code Page.frameStartedNavigating}, and tells whether it moved the mark. */
  synchronized boolean navigating(JsonNode event) {
    String type = event.path("navigationType").asString("");
    if (!event.path("frameId").asString("").equals(topFrame) || type.endsWith("ameDocument")) {
      return false;
    }
    mark = type.equals("historyDifferentDocument") ? latest : 0;
    return true;
  }
}
