/** Pictures of a page. */
@NullMarked
package dev.chromecdp.plugin.observe;

import org.jspecify.annotations.NullMarked;
