/**
 * The {@code [policy]} table of the config file, and the decisions that follow from it. Whatever
 * cannot be read or identified is refused.
 */
@NullMarked
package dev.chromecdp.policy;

import org.jspecify.annotations.NullMarked;
