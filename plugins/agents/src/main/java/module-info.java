/** Verbs for sharing one browser. */
open module dev.chromecdp.plugin.agents {
  requires dev.chromecdp.verbs;

  provides dev.chromecdp.verbs.Verb with
      dev.chromecdp.plugin.agents.Handoff,
      dev.chromecdp.plugin.agents.LeaseRelease,
      dev.chromecdp.plugin.agents.LeaseStatus,
      dev.chromecdp.plugin.agents.LeaseTake,
      dev.chromecdp.plugin.agents.Pause,
      dev.chromecdp.plugin.agents.Resume,
      dev.chromecdp.plugin.agents.WorkspaceDelete,
      dev.chromecdp.plugin.agents.WorkspaceGrant,
      dev.chromecdp.plugin.agents.WorkspaceList,
      dev.chromecdp.plugin.agents.WorkspaceNew,
      dev.chromecdp.plugin.agents.WorkspaceRevoke;
}
