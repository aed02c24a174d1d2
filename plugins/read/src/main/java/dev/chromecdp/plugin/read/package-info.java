/** Verbs that read a page. */
@NullMarked
package dev.chromecdp.plugin.read;

import org.jspecify.annotations.NullMarked;
