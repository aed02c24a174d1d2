package dev.chromecdp.plugin.form;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.chromecdp.core.Listed;
import dev.chromecdp.core.Text;
import org.jspecify.annotations.Nullable;

/**
 * One entry of a list.
 *
 * @param alias another name for it: its first line, or the one for screen readers
 * @param offset how far down a scrolling list it was seen
 */
record Option(
    int handle,
    String label,
    @Nullable String alias,
    @Nullable String value,
    String group,
    boolean disabled,
    boolean chosen,
    @Nullable Integer offset)
    implements Listed {
  /** Its label, after that of its group. */
  String path() {
    return Text.cut(group.isEmpty() ? label : group + " > " + label, 200);
  }

  @Override
  @JsonValue
  public String line() {
    return path() + (disabled ? " (disabled)" : "");
  }
}
