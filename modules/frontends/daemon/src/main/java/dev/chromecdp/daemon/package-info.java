/** The daemon. It takes commands from its user's callers to the pipeline, and knows no verb. */
@NullMarked
package dev.chromecdp.daemon;

import org.jspecify.annotations.NullMarked;
