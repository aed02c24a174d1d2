/** The streamable HTTP transport, and who is let into it. */
@NullMarked
package dev.chromecdp.mcp.http;

import org.jspecify.annotations.NullMarked;
