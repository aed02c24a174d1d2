/** Verbs. */
open module dev.chromecdp.plugin.read {
  requires dev.chromecdp.verbs;
}
