package dev.chromecdp.verbs.pipeline;

/** How a command ended: its exit status, and what goes to each stream. */
@SuppressWarnings("ArrayRecordComponent") // An image is passed on, not copied or compared.
public record Reply(int exit, byte[] out, String err) {}
