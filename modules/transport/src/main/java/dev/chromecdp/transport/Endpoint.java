package dev.chromecdp.transport;

import java.net.URI;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A debugging address, and how we came to know it.
 *
 * @param source {@code flag}, {@code port}, {@code port-file} or {@code extension}
 */
public record Endpoint(URI address, String source, @Nullable Path portFile) {}
