/**
 * What a front end sees. It hands an {@link dev.chromecdp.verbs.pipeline.Invocation} to the {@link
 * dev.chromecdp.verbs.pipeline.Pipeline}, and copies out the reply.
 */
@NullMarked
package dev.chromecdp.verbs.pipeline;

import org.jspecify.annotations.NullMarked;
