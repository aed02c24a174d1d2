/** The vocabulary of a command: how it fails, how long it may take, and what it may print. */
@NullMarked
package dev.chromecdp.core;

import org.jspecify.annotations.NullMarked;
