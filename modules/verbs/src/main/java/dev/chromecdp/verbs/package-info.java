/**
 * What a plugin sees. A plugin provides {@link dev.chromecdp.verbs.Verb}s; each is handed a {@link
 * dev.chromecdp.verbs.Context} and gives back a {@link dev.chromecdp.verbs.Result}.
 */
@NullMarked
package dev.chromecdp.verbs;

import org.jspecify.annotations.NullMarked;
