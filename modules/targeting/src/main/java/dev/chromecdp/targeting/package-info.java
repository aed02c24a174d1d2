/**
 * A {@link dev.chromecdp.targeting.Browser} knows its tabs, and attaches only to those that a
 * command names. Each family of a tab's events has one owner, which turns them into state and into
 * {@link dev.chromecdp.targeting.TabEvent}s for the commands that are watching.
 */
@NullMarked
package dev.chromecdp.targeting;

import org.jspecify.annotations.NullMarked;
