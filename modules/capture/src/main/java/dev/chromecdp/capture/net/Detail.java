package dev.chromecdp.capture.net;

/** How much of each request is shown. */
public record Detail(boolean headers, boolean bodies, boolean redacted, int mostBodyBytes) {}
