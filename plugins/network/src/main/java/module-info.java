/** Verbs for what a page fetched, and what it may. */
open module dev.chromecdp.plugin.network {
  requires dev.chromecdp.verbs;
}
