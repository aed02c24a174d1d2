package dev.chromecdp.core;

/** An item of a failure's evidence that people are shown too, such as a candidate element. */
public interface Listed {
  String line();
}
