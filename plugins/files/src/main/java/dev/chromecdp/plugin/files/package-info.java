/** Verbs that hand a page files, and take files from it. */
@NullMarked
package dev.chromecdp.plugin.files;

import org.jspecify.annotations.NullMarked;
