/** Verbs that prove outcomes: assertions, contracts and evidence. */
open module dev.chromecdp.plugin.outcomes {
  requires dev.chromecdp.verbs;

  provides dev.chromecdp.targeting.AttachListener with
      dev.chromecdp.plugin.outcomes.Metrics;
  provides dev.chromecdp.verbs.Verb with
      dev.chromecdp.plugin.outcomes.Assert,
      dev.chromecdp.plugin.outcomes.ContractRun,
      dev.chromecdp.plugin.outcomes.ContractShow,
      dev.chromecdp.plugin.outcomes.ContractTeach,
      dev.chromecdp.plugin.outcomes.Evidence;
}
