/**
 * How a caller finds the daemon and speaks to it. The launcher script is a second implementation of
 * the caller's side, so everything here is as simple as bash needs it to be.
 */
@NullMarked
package dev.chromecdp.daemon.protocol;

import org.jspecify.annotations.NullMarked;
