/** Verbs that give fields their values, and keep the secrets of one-time codes. */
open module dev.chromecdp.plugin.form {
  requires dev.chromecdp.verbs;
  requires com.eatthepath.otp;
  requires org.apache.commons.codec;

  provides dev.chromecdp.verbs.Verb with
      dev.chromecdp.plugin.form.Check,
      dev.chromecdp.plugin.form.Fill,
      dev.chromecdp.plugin.form.Form,
      dev.chromecdp.plugin.form.Select,
      dev.chromecdp.plugin.form.Uncheck,
      dev.chromecdp.plugin.form.totp.TotpAdd,
      dev.chromecdp.plugin.form.totp.TotpCode,
      dev.chromecdp.plugin.form.totp.TotpList,
      dev.chromecdp.plugin.form.totp.TotpRemove;
}
