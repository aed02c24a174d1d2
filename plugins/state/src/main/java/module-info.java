/** Verbs for the browser's state, and the protocol itself. */
open module dev.chromecdp.plugin.state {
  requires dev.chromecdp.verbs;
}
