package dev.chromecdp.targeting;

import dev.chromecdp.core.Attachments;
import dev.chromecdp.transport.Session;

/**
 * One JavaScript world of one document. It lasts as long as the document does.
 *
 * @param id Chrome's number for it, which another process may give out again
 * @param uniqueId an id that is never reused, so that a call cannot reach a later document
 * @param origin the document's origin, or "://" if that is opaque
 */
public record Realm(
    Session session,
    String frameId,
    int id,
    String uniqueId,
    String origin,
    Attachments attachments) {
  /** The name of the page's own world. */
  public static final String MAIN = "";
}
