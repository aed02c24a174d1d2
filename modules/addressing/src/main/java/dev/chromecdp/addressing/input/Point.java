package dev.chromecdp.addressing.input;

import tools.jackson.databind.JsonNode;

/** A point of the tab's viewport, in CSS pixels. */
public record Point(double x, double y) {
  public static Point of(JsonNode point) {
    return new Point(point.path("x").asDouble(), point.path("y").asDouble());
  }
}
