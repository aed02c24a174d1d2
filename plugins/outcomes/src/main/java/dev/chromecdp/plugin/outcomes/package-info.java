/**
 * Assertions, contracts and evidence. A {@code Claim} is an assertion that has been read. Each look
 * at the page is a {@code Scene}, which asks all of the claim's questions in one round trip, and by
 * which each {@code Assertion} gives a {@code Judgement}.
 */
@NullMarked
package dev.chromecdp.plugin.outcomes;

import org.jspecify.annotations.NullMarked;
