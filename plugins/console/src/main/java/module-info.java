/** Verbs for what a page said, and how it performed. */
open module dev.chromecdp.plugin.console {
  requires dev.chromecdp.verbs;
}
