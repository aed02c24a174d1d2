package dev.chromecdp.targeting;

import dev.chromecdp.core.settings.Settings;

/**
 * A service that hears of each tab as we attach to it, before any command touches it and before
 * {@code open} navigates it. It must not block.
 */
public interface AttachListener {
  /** {@code settings} are those of the command that first named the tab. */
  void attached(Tab tab, Settings settings);
}
