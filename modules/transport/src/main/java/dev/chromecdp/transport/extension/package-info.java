/**
 * The way to a browser through our extension. A {@link dev.chromecdp.transport.extension.Reception}
 * admits each profile's {@link dev.chromecdp.transport.extension.Peer}, and a {@link
 * dev.chromecdp.transport.extension.Bridge} makes CDP of the calls that it carries.
 */
@NullMarked
package dev.chromecdp.transport.extension;

import org.jspecify.annotations.NullMarked;
