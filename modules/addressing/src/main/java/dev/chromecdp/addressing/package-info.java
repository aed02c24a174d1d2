/** A command's view of a tab: a {@link dev.chromecdp.addressing.Page} and its documents. */
@NullMarked
package dev.chromecdp.addressing;

import org.jspecify.annotations.NullMarked;
