/** Verbs. */
open module dev.chromecdp.plugin.act {
  requires dev.chromecdp.verbs;
}
