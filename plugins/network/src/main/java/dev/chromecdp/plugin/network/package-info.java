/** Verbs for what a page fetched, and what it may. */
@NullMarked
package dev.chromecdp.plugin.network;

import org.jspecify.annotations.NullMarked;
