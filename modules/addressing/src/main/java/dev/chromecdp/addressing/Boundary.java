package dev.chromecdp.addressing;

import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * What the policy allows a command, as the page engine needs to know it.
 *
 * @param admits whether a frame at this address may be touched
 * @param require fails if it may not
 * @param shown an address as it may be printed
 * @param sees whether the tab with this id is open, and the caller's to know of
 * @param beforeInput cancels the command if it may no longer act
 */
public record Boundary(
    Predicate<String> admits,
    Consumer<String> require,
    UnaryOperator<String> shown,
    Predicate<String> sees,
    Runnable beforeInput) {}
