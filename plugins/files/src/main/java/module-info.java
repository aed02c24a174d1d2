/** Verbs that move files between this machine and a page. */
open module dev.chromecdp.plugin.files {
  requires dev.chromecdp.verbs;

  provides dev.chromecdp.verbs.Verb with
      dev.chromecdp.plugin.files.Upload,
      dev.chromecdp.plugin.files.Download;
}
