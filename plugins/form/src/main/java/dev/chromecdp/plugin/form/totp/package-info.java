/** One-time codes: the secrets that they are made from, the store of those, and its verbs. */
package dev.chromecdp.plugin.form.totp;
