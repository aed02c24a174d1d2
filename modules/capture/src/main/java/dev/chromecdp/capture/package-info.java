/** Takes pictures of a tab. */
@NullMarked
package dev.chromecdp.capture;

import org.jspecify.annotations.NullMarked;
