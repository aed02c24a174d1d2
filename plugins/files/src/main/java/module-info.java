/** Verbs that hand a page files, and take files from it. */
open module dev.chromecdp.plugin.files {
  requires dev.chromecdp.verbs;
}
