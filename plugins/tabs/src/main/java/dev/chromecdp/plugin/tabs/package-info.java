/** Listing, opening, choosing, moving and closing tabs. */
@NullMarked
package dev.chromecdp.plugin.tabs;

import org.jspecify.annotations.NullMarked;
