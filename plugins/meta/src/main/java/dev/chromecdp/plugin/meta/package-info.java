/** Verbs that need no browser. */
@NullMarked
package dev.chromecdp.plugin.meta;

import org.jspecify.annotations.NullMarked;
