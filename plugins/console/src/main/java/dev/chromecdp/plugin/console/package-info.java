/** Verbs for what a page said, and how it performed. */
@NullMarked
package dev.chromecdp.plugin.console;

import org.jspecify.annotations.NullMarked;
