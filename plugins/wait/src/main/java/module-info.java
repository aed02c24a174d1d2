/** Verbs that wait for a page, or answer the dialog that it waits on. */
open module dev.chromecdp.plugin.wait {
  requires dev.chromecdp.verbs;

  provides dev.chromecdp.verbs.Verb with
      dev.chromecdp.plugin.wait.WaitFor,
      dev.chromecdp.plugin.wait.DialogStatus,
      dev.chromecdp.plugin.wait.DialogAccept,
      dev.chromecdp.plugin.wait.DialogDismiss;
}
