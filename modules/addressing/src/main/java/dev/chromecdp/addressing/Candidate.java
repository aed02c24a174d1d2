package dev.chromecdp.addressing;

import dev.chromecdp.core.Listed;
import dev.chromecdp.core.Text;
import org.jspecify.annotations.Nullable;

/** An element that a user might have meant. {@code context} is its row, or the text around it. */
public record Candidate(String ref, String role, String name, @Nullable String context)
    implements Listed {
  @Override
  public String line() {
    return "%s %s %s%s"
        .formatted(
            ref, role, Text.quote(name), context == null ? "" : " in " + Text.quote(context));
  }
}
