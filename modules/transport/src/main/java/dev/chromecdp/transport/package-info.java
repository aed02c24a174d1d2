/**
 * A {@link dev.chromecdp.transport.Provider} yields a {@link dev.chromecdp.transport.Connection},
 * which routes replies and events to its {@link dev.chromecdp.transport.Session}s. Nothing here
 * knows what a tab or an element is.
 */
@NullMarked
package dev.chromecdp.transport;

import org.jspecify.annotations.NullMarked;
