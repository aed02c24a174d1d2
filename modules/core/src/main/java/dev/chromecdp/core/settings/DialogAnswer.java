package dev.chromecdp.core.settings;

/** How a native dialog is closed. */
public enum DialogAnswer {
  ACCEPT,
  DISMISS
}
