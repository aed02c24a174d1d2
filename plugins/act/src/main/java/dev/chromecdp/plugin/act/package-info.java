/** Acting on a page. */
@NullMarked
package dev.chromecdp.plugin.act;

import org.jspecify.annotations.NullMarked;
