package dev.chromecdp.transport.extension;

import org.jspecify.annotations.Nullable;

/** Where the events of a {@link Bridge} go. */
interface Events {
  /** {@code session} is null for the browser's own. */
  void emit(@Nullable String session, String method, Object parameters);
}
