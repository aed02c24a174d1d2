package dev.chromecdp.verbs;

import dev.chromecdp.core.Attachments;
import dev.chromecdp.targeting.Browsers;

/**
 * What the process that runs commands keeps between them.
 *
 * @param services state that plugins keep for as long as the process lives
 * @param lasting whether the process outlives one command, as the daemon does
 */
public record Host(Browsers browsers, Attachments services, boolean lasting) {
  public Host(boolean lasting) {
    this(new Browsers(), new Attachments(), lasting);
  }
}
