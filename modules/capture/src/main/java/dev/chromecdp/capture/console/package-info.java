/**
 * What pages say: console calls, uncaught exceptions and the browser's own remarks. Each becomes
 * text as it arrives, so reading asks nothing of the page.
 */
@NullMarked
package dev.chromecdp.capture.console;

import org.jspecify.annotations.NullMarked;
