/** Verbs that give fields their values. */
@NullMarked
package dev.chromecdp.plugin.form;

import org.jspecify.annotations.NullMarked;
