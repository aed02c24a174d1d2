/**
 * Trusted input, and what it set off. Input for a named element is guarded: the page gets it only
 * if that element does, and it is sent again only if it is known to have been withheld.
 */
@NullMarked
package dev.chromecdp.addressing.input;

import org.jspecify.annotations.NullMarked;
