/** Holds a recording's frames, and encodes them. Nothing here talks to the browser. */
@NullMarked
package dev.chromecdp.capture.film;

import org.jspecify.annotations.NullMarked;
