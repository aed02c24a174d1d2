/**
 * Extend {@link dev.chromecdp.testkit.BrowserTest} to test a verb, and {@link
 * dev.chromecdp.testkit.VerbSuite} to hold all of a plugin's verbs to the common rules.
 */
@NullMarked
package dev.chromecdp.testkit;

import org.jspecify.annotations.NullMarked;
