/** Reading a page, and waiting for it. */
@NullMarked
package dev.chromecdp.plugin.read;

import org.jspecify.annotations.NullMarked;
