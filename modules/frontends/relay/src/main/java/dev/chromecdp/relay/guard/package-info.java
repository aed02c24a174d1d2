/**
 * What a client of the protocol may send and hear: the {@link dev.chromecdp.relay.guard.Ability} of
 * each method, the frames that a message concerns, and what is withheld of a refused origin.
 */
package dev.chromecdp.relay.guard;
