/**
 * A tab's requests. {@link dev.chromecdp.capture.net.NetworkLog} keeps them as they were, and a
 * {@link dev.chromecdp.capture.net.RequestReader} is the only way to see one: it applies the
 * filter, the policy and redaction, and fetches bodies.
 */
@org.jspecify.annotations.NullMarked
package dev.chromecdp.capture.net;
