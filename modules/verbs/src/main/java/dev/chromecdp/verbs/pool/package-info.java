/**
 * The pool of tabs on which a verb runs many jobs at once, in the caller's browser or on a Selenium
 * Grid, and the ledger from which such a run is resumed. Start at {@link
 * dev.chromecdp.verbs.pool.Pool}.
 */
@NullMarked
package dev.chromecdp.verbs.pool;

import org.jspecify.annotations.NullMarked;
