/** Verbs about the command itself. */
open module dev.chromecdp.plugin.meta {
  requires dev.chromecdp.verbs;

  provides dev.chromecdp.verbs.Verb with
      dev.chromecdp.plugin.meta.BrowserList,
      dev.chromecdp.plugin.meta.BrowserUse,
      dev.chromecdp.plugin.meta.Completion,
      dev.chromecdp.plugin.meta.CompletionWords,
      dev.chromecdp.plugin.meta.Doctor,
      dev.chromecdp.plugin.meta.ExitCodes,
      dev.chromecdp.plugin.meta.ExtensionPath,
      dev.chromecdp.plugin.meta.ExtensionReload,
      dev.chromecdp.plugin.meta.ExtensionStatus,
      dev.chromecdp.plugin.meta.PluginApi,
      dev.chromecdp.plugin.meta.PluginList,
      dev.chromecdp.plugin.meta.PluginNew,
      dev.chromecdp.plugin.meta.PolicyInit,
      dev.chromecdp.plugin.meta.ProfileList,
      dev.chromecdp.plugin.meta.Skill,
      dev.chromecdp.plugin.meta.SkillGet,
      dev.chromecdp.plugin.meta.SkillList,
      dev.chromecdp.plugin.meta.Version;
}
