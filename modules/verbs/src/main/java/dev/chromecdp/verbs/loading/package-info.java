/** Turns the jars of a third-party plugin into classes, in a module layer of their own. */
@NullMarked
package dev.chromecdp.verbs.loading;

import org.jspecify.annotations.NullMarked;
