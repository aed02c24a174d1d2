package dev.chromecdp.transport.extension;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** One session that we have given out on an {@link Attachment}, and what it has asked for. */
final class Share {
  final String id = Pairing.randomHex(16);
  final Attachment attachment;

  /** The session that is told when this one begins and ends, or null for the browser's. */
  final @Nullable Share parent;

  /** Those that it has turned on. Auto-attaching counts as turning {@code Target} on. */
  final Set<String> domains = new HashSet<>();

  final Set<String> bindings = new HashSet<>();
  final Set<JsonNode> scripts = new HashSet<>();

  /** Whether it wants new frames and workers held until it is ready for them. */
  boolean holdsChildren;

  /** Whether its own frame or worker is being held for it. */
  boolean awaited;

  Share(Attachment attachment, @Nullable Share parent) {
    this.attachment = attachment;
    this.parent = parent;
  }

  @Nullable String parentId() {
    return parent == null ? null : parent.id;
  }
}
