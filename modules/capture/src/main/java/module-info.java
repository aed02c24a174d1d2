/** What a tab shows and does, kept for later: pictures, console messages and requests. */
module dev.chromecdp.capture {
  requires transitive dev.chromecdp.addressing;
  requires transitive java.desktop;

  exports dev.chromecdp.capture;
  exports dev.chromecdp.capture.console;
  exports dev.chromecdp.capture.net;
  exports dev.chromecdp.capture.film;
  exports dev.chromecdp.capture.pixels;

  opens dev.chromecdp.capture to
      dev.chromecdp.core;

  provides dev.chromecdp.targeting.AttachListener with
      dev.chromecdp.capture.console.ConsoleLog.Starter,
      dev.chromecdp.capture.net.NetworkLog;
}
