/**
 * A command's view of a tab: a {@link dev.chromecdp.addressing.Page}, its documents and their
 * elements. The scripts in this package's resources run in an isolated world, where the page can
 * neither see nor change them. They measure and rank; Java waits and decides.
 */
@NullMarked
package dev.chromecdp.addressing;

import org.jspecify.annotations.NullMarked;
