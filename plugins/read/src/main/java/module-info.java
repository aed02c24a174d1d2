/** Verbs that read a page. */
open module dev.chromecdp.plugin.read {
  requires dev.chromecdp.verbs;

  provides dev.chromecdp.verbs.Verb with
      dev.chromecdp.plugin.read.Act,
      dev.chromecdp.plugin.read.AttrGet,
      dev.chromecdp.plugin.read.AttrList,
      dev.chromecdp.plugin.read.AttrRemove,
      dev.chromecdp.plugin.read.AttrSet,
      dev.chromecdp.plugin.read.Count,
      dev.chromecdp.plugin.read.Eval,
      dev.chromecdp.plugin.read.Find,
      dev.chromecdp.plugin.read.FrameList,
      dev.chromecdp.plugin.read.Grid,
      dev.chromecdp.plugin.read.Html,
      dev.chromecdp.plugin.read.Inspect,
      dev.chromecdp.plugin.read.ReadText,
      dev.chromecdp.plugin.read.Snap,
      dev.chromecdp.plugin.read.Value;
}
