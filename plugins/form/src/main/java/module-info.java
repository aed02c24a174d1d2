/** Verbs that give fields their values. */
open module dev.chromecdp.plugin.form {
  requires dev.chromecdp.verbs;

  provides dev.chromecdp.verbs.Verb with
      dev.chromecdp.plugin.form.Check,
      dev.chromecdp.plugin.form.Fill,
      dev.chromecdp.plugin.form.Form,
      dev.chromecdp.plugin.form.Select,
      dev.chromecdp.plugin.form.Uncheck;
}
