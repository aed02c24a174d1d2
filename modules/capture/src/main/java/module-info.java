/** What a tab shows and does, kept for later: pictures. */
module dev.chromecdp.capture {
  requires transitive dev.chromecdp.addressing;

  exports dev.chromecdp.capture;
  exports dev.chromecdp.capture.console;

  opens dev.chromecdp.capture to
      dev.chromecdp.core;

  provides dev.chromecdp.targeting.AttachListener with
      dev.chromecdp.capture.console.ConsoleLog.Starter;
}
