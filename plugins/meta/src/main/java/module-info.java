/** Verbs about the command itself. */
open module dev.chromecdp.plugin.meta {
  requires dev.chromecdp.verbs;

  provides dev.chromecdp.verbs.Verb with
      dev.chromecdp.plugin.meta.Doctor,
      dev.chromecdp.plugin.meta.ExitCodes,
      dev.chromecdp.plugin.meta.PolicyInit,
      dev.chromecdp.plugin.meta.ProfileList,
      dev.chromecdp.plugin.meta.Version;
}
