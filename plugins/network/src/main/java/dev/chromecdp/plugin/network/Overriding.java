package dev.chromecdp.plugin.network;

import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.targeting.AttachListener;
import dev.chromecdp.targeting.Tab;

/** Keeps track of a tab's frames and workers from the start, so that a route can reach them all. */
public final class Overriding implements AttachListener {
  @Override
  public void attached(Tab tab, Settings settings) {
    var _ = Overrides.of(tab);
  }
}
