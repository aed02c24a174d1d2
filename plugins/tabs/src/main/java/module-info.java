/** Verbs for tabs and navigation. */
open module dev.chromecdp.plugin.tabs {
  requires dev.chromecdp.verbs;

  provides dev.chromecdp.verbs.Verb with
      dev.chromecdp.plugin.tabs.Activate,
      dev.chromecdp.plugin.tabs.Close,
      dev.chromecdp.plugin.tabs.ListTabs,
      dev.chromecdp.plugin.tabs.Nav,
      dev.chromecdp.plugin.tabs.Open,
      dev.chromecdp.plugin.tabs.Use;
}
