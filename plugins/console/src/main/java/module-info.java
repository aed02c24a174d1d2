/** Verbs for what a page said, and how it performed. */
open module dev.chromecdp.plugin.console {
  requires dev.chromecdp.verbs;

  provides dev.chromecdp.verbs.Verb with
      dev.chromecdp.plugin.console.Console,
      dev.chromecdp.plugin.console.TraceStart,
      dev.chromecdp.plugin.console.TraceStop,
      dev.chromecdp.plugin.console.Vitals;
}
