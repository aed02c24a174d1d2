/** Verbs that use the pointer and the keyboard. */
open module dev.chromecdp.plugin.act {
  requires dev.chromecdp.verbs;

  provides dev.chromecdp.verbs.Verb with
      dev.chromecdp.plugin.act.Click;
}
