package dev.chromecdp.plugin.files;

import dev.chromecdp.addressing.Document;
import dev.chromecdp.addressing.Element;
import dev.chromecdp.addressing.Outcome;
import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.PageScript;
import dev.chromecdp.addressing.Selector;
import dev.chromecdp.addressing.input.Hit;
import dev.chromecdp.addressing.input.Point;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.settings.Wait;
import dev.chromecdp.verbs.Result;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Drops real files on an element. Only the drag is made up. */
record Drop(Page page, List<LocalFile> files) {
  private static final PageScript SCRIPT = PageScript.of(Drop.class, "drop.js");

  Result on(Selector selector, Wait need) {
    return page.act(
        selector,
        zone -> Outcome.of(zone.call(SCRIPT, "hindrance", need)).map(_ -> deliver(zone, null)));
  }

  Result at(Point point) {
    return page.steadily(
        () ->
            page.tab()
                .exclusively(
                    page.deadline(),
                    () -> {
                      Hit hit = Hit.at(page, point);
                      return deliver(hit.element(), hit.inner());
                    }));
  }

  private Result deliver(Element zone, @Nullable Point point) {
    Document document = zone.document();
    try {
      JsonNode about = zone.call(SCRIPT, "about");
      FileInput staged = FileInput.staged(document, files);
      List<PageFile> seen = staged.checked(files);
      page.dispatching(document.realm().frameId());
      boolean handled = page.withGrace(() -> dispatch(zone, staged, point));
      String note =
          handled
              ? null
              : "nothing on the page took the drop; name the element that listens for it, or upload"
                  + " to its file input";
      return Result.of(
          handled ? "dropped: " + PageFile.names(seen) : "not delivered: " + note,
          "mode",
          "drop",
          "count",
          seen.size(),
          "drop_handled",
          handled,
          "dropped_on",
          about,
          "files",
          seen,
          "note",
          note);
    } finally {
      document.release();
    }
  }

  private static boolean dispatch(Element zone, FileInput staged, @Nullable Point point) {
    try {
      return zone.call(SCRIPT, "drop", staged.node(), point).asBoolean();
    } catch (Failure failure) {
      if (failure.code() != ErrorCode.DIALOG_OPEN) {
        throw failure;
      }
      return true; // A handler is running: it opened the dialog.
    }
  }
}
