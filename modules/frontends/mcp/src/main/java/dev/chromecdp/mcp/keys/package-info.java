/** The keys that HTTP clients present, and the {@code admin keys} verbs. */
@NullMarked
package dev.chromecdp.mcp.keys;

import org.jspecify.annotations.NullMarked;
