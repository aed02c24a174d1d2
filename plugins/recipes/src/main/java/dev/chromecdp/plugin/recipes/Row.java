package dev.chromecdp.plugin.recipes;

import java.util.Map;

/**
 * One row of a file for {@code --each}.
 *
 * @param line where it begins in the file
 * @param cells its values, by the name of their input
 */
record Row(long line, Map<String, String> cells) {}
