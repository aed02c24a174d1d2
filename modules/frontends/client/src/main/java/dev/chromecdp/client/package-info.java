/**
 * The Java client does what the launcher script cannot: it starts or replaces the daemon, and runs
 * the commands that belong in the caller's own process.
 */
@NullMarked
package dev.chromecdp.client;

import org.jspecify.annotations.NullMarked;
