/** Verbs. */
open module dev.chromecdp.plugin.observe {
  requires dev.chromecdp.verbs;
}
