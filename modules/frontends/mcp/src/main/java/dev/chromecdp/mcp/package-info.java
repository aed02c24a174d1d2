/** The {@code mcp} verb, which reads its flags, sets the bounds and opens the transports. */
@NullMarked
package dev.chromecdp.mcp;

import org.jspecify.annotations.NullMarked;
