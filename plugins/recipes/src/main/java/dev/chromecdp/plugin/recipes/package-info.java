/**
 * Many commands as one. A recipe resolves to the lines that a session would take, and the journal
 * keeps what was run in the form of a recipe's steps.
 */
@NullMarked
package dev.chromecdp.plugin.recipes;

import org.jspecify.annotations.NullMarked;
