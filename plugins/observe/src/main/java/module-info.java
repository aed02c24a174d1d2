/** Verbs that show what a page looks like and what it did. */
open module dev.chromecdp.plugin.observe {
  requires dev.chromecdp.verbs;

  provides dev.chromecdp.verbs.Verb with
      dev.chromecdp.plugin.observe.Pdf,
      dev.chromecdp.plugin.observe.RecordCancel,
      dev.chromecdp.plugin.observe.RecordStart,
      dev.chromecdp.plugin.observe.RecordStatus,
      dev.chromecdp.plugin.observe.RecordStop,
      dev.chromecdp.plugin.observe.Screenshot;
}
