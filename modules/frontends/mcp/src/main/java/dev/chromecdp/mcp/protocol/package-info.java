/** JSON-RPC and MCP, both with a handshake and without, and the stdio transport. */
@NullMarked
package dev.chromecdp.mcp.protocol;

import org.jspecify.annotations.NullMarked;
