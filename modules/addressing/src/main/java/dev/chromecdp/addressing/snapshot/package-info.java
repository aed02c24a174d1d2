/** A page as a tree of roles and names, its outline as text, and waits for either to change. */
@NullMarked
package dev.chromecdp.addressing.snapshot;

import org.jspecify.annotations.NullMarked;
