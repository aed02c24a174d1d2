/** Verbs that use the pointer and the keyboard. */
@NullMarked
package dev.chromecdp.plugin.act;

import org.jspecify.annotations.NullMarked;
