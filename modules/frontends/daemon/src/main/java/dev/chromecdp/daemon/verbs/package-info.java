/** The verbs that start, stop and describe the daemon. */
@NullMarked
package dev.chromecdp.daemon.verbs;

import org.jspecify.annotations.NullMarked;
