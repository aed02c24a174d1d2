/** Verbs that wait for a page, or answer the dialog that it waits on. */
@NullMarked
package dev.chromecdp.plugin.wait;

import org.jspecify.annotations.NullMarked;
