/** Verbs that read a page. */
open module dev.chromecdp.plugin.read {
  requires dev.chromecdp.verbs;

  provides dev.chromecdp.verbs.Verb with
      dev.chromecdp.plugin.read.Eval,
      dev.chromecdp.plugin.read.Snap;
}
