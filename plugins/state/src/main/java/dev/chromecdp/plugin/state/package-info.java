/** Verbs for the browser's state, and the protocol itself. */
@NullMarked
package dev.chromecdp.plugin.state;

import org.jspecify.annotations.NullMarked;
