package dev.chromecdp.verbs;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.chromecdp.capture.Picture;
import java.util.List;
import java.util.stream.Stream;

/** A result with pictures, which is otherwise the same. */
record Illustrated(@JsonValue Result plain, List<Picture> added) implements Result {
  @Override
  public String forPeople() {
    return plain.forPeople();
  }

  @Override
  public boolean bare() {
    return plain.bare();
  }

  @Override
  public String preamble() {
    return plain.preamble();
  }

  @Override
  public List<Picture> images() {
    return Stream.concat(plain.images().stream(), added.stream()).toList();
  }
}
