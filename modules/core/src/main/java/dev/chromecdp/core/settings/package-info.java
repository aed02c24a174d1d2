/**
 * The settings that apply to every verb. {@link dev.chromecdp.core.settings.Setting} is the one
 * table from which the global flags, the variables, the config keys and their help all derive.
 */
@NullMarked
package dev.chromecdp.core.settings;

import org.jspecify.annotations.NullMarked;
