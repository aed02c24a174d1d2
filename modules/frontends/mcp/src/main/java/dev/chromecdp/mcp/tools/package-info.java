/** Tools, made from the grammars of the verbs: their schemas, and a call as a command and back. */
@NullMarked
package dev.chromecdp.mcp.tools;

import org.jspecify.annotations.NullMarked;
