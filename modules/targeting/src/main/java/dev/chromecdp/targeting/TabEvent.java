package dev.chromecdp.targeting;

import dev.chromecdp.core.Failure;
import dev.chromecdp.core.settings.DialogAnswer;
import org.jspecify.annotations.Nullable;

/** Something that happened in a tab, for the commands that are watching it. */
public sealed interface TabEvent {
  /** A frame has asked for another address, or the browser has {@code started} to take it there. */
  record Leaving(String frameId, boolean started, boolean sameDocument) implements TabEvent {}

  /**
   * A frame has a new document.
   *
   * @param failed whether it is Chrome's error page for {@code url}
   * @param restored whether it came back, already loaded, from the back-forward cache
   */
  record Committed(String frameId, String url, boolean failed, boolean restored)
      implements TabEvent {}

  /** A frame's address changed, and its document did not. */
  record Moved(String frameId, String url) implements TabEvent {}

  /** The top document has got this far. */
  record Reached(Stage stage) implements TabEvent {}

  /** A frame is loading nothing any more, whether it got a document or not. */
  record Stopped(String frameId) implements TabEvent {}

  /** The server answered the request for the top document. */
  record Answered(int status) implements TabEvent {}

  /** The request for the top document failed. */
  record Unreachable(String reason) implements TabEvent {}

  /** {@code answer} is what we replied on the caller's word; without one the dialog is still up. */
  record DialogOpened(Dialog dialog, @Nullable DialogAnswer answer) implements TabEvent {}

  /** The page asked for a new tab or window. */
  record TabRequested(String url) implements TabEvent {}

  /** Any tab of the browser opened. {@code openerId} is "" if no tab opened it. */
  record TabOpened(String id, String openerId) implements TabEvent {}

  record DownloadBegan(String id, String name, String url) implements TabEvent {}

  /** The page opened a file chooser, which was cancelled before it showed. */
  record ChooserCancelled() implements TabEvent {}

  /** The page opened a file chooser for an input, which is 0 if the chooser has none. */
  record ChooserWaiting(String frameId, int backendNodeId) implements TabEvent {}

  /** An exception that a document of this origin did not catch. */
  record Threw(String message, String origin) implements TabEvent {}

  /** The tab closed or crashed. */
  record Ended(Failure failure) implements TabEvent {}
}
