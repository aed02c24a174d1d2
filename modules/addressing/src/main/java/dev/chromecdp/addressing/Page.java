package dev.chromecdp.addressing;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.targeting.Tab;

/** One command's hold on a tab. */
public final class Page implements AutoCloseable {
  private final Runnable release;

  public Page(Tab tab, Deadline deadline, Settings settings, Boundary boundary) {
    release = tab.wakefulness().hold();
  }

  @Override
  public void close() {
    release.run();
  }
}
