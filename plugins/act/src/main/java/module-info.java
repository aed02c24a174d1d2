/** Verbs that use the pointer and the keyboard, and that scroll and size the page. */
open module dev.chromecdp.plugin.act {
  requires dev.chromecdp.verbs;

  provides dev.chromecdp.verbs.CommandListener with
      dev.chromecdp.plugin.act.HeldButtons;
  provides dev.chromecdp.verbs.Verb with
      dev.chromecdp.plugin.act.Click,
      dev.chromecdp.plugin.act.DoubleClick,
      dev.chromecdp.plugin.act.TripleClick,
      dev.chromecdp.plugin.act.RightClick,
      dev.chromecdp.plugin.act.Hover,
      dev.chromecdp.plugin.act.Drag,
      dev.chromecdp.plugin.act.MouseMove,
      dev.chromecdp.plugin.act.MouseDown,
      dev.chromecdp.plugin.act.MouseUp,
      dev.chromecdp.plugin.act.PressKeys,
      dev.chromecdp.plugin.act.TypeText,
      dev.chromecdp.plugin.act.Focus,
      dev.chromecdp.plugin.act.Scroll,
      dev.chromecdp.plugin.act.WindowSize,
      dev.chromecdp.plugin.act.WindowInfo;
}
