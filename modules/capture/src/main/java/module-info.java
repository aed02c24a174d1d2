/** What a tab shows and does, kept for later: pictures. */
module dev.chromecdp.capture {
  requires transitive dev.chromecdp.addressing;

  exports dev.chromecdp.capture;

  opens dev.chromecdp.capture to
      dev.chromecdp.core;
}
