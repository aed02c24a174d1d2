/**
 * The interactive shell. It edits lines and shows answers; every command, its own look-ups too,
 * goes through the client and so through the one pipeline and its policy.
 */
package dev.chromecdp.repl;
