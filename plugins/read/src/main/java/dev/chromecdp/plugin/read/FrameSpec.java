package dev.chromecdp.plugin.read;

import dev.chromecdp.addressing.Document;
import dev.chromecdp.addressing.Page;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Text;
import dev.chromecdp.targeting.Frame;
import java.util.List;

/** How a user names a frame: by the start of its id, or {@code url:} and a part of its address. */
final class FrameSpec {
  private FrameSpec() {}

  static Document find(Page page, String spec) {
    List<Frame> frames =
        page.tab().frames().all(page.deadline()).stream()
            .filter(
                frame ->
                    spec.startsWith("url:")
                        ? Text.containsIgnoringCase(
                            page.boundary().shown().apply(frame.url()), spec.substring(4))
                        : frame.id().regionMatches(true, 0, spec, 0, spec.length()))
            .toList();
    if (frames.size() != 1) {
      throw new Failure(
          frames.isEmpty() ? ErrorCode.TARGET_NOT_FOUND : ErrorCode.AMBIGUOUS_TARGET,
          "%d frames match %s".formatted(frames.size(), Text.mention(spec)),
          "chrome-cdp frame list shows their ids");
    }
    Frame frame = frames.getFirst();
    return page.documents().all().stream()
        .filter(document -> document.realm().frameId().equals(frame.id()))
        .findFirst()
        .orElseThrow(
            () -> {
              page.boundary().require().accept(frame.url());
              return new Failure(
                  ErrorCode.TARGET_NOT_FOUND,
                  "the frame has no document that can be reached",
                  "wait for it to load");
            });
  }
}
