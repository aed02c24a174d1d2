package dev.chromecdp.core;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/** State that a later module keeps on a tab or a document, and that goes when its owner does. */
public final class Attachments {
  private final Map<Class<?>, Object> values = new HashMap<>();

  public Attachments() {}

  /** The one value of this type, made on first use. */
  public synchronized <T> T get(Class<T> type, Supplier<T> first) {
    Object value = values.get(type);
    if (value == null) {
      value = first.get();
      values.put(type, value);
    }
    return type.cast(value);
  }
}
