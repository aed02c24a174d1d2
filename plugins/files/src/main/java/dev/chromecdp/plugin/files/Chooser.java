package dev.chromecdp.plugin.files;

import dev.chromecdp.addressing.Document;
import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.Selector;
import dev.chromecdp.addressing.input.Button;
import dev.chromecdp.addressing.input.Pointer;
import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.targeting.TabEvent;
import dev.chromecdp.targeting.Watch;
import dev.chromecdp.verbs.Result;
import java.time.Duration;
import java.util.List;
import java.util.Set;

/** Clicks what opens a file chooser, and answers the chooser before it shows. */
final class Chooser {
  private Chooser() {}

  static Result answer(Page page, Selector button, List<LocalFile> files) {
    return page.tab()
        .exclusively(page.deadline(), () -> inputOf(page, open(page, button)).give(files));
  }

  private static TabEvent.ChooserWaiting open(Page page, Selector button) {
    Runnable release = page.tab().choosers().fill();
    try (Watch watch = page.tab().watch(null)) {
      Pointer pointer = new Pointer(page, Set.of());
      page.act(button, element -> pointer.click(element, Button.LEFT, 1));
      // The click stops counting as the person's after 5s, and then no chooser can open.
      Deadline soon = page.deadline().atMost(Duration.ofSeconds(5));
      while (true) {
        page.tab().requireResponsive();
        TabEvent event =
            watch
                .next(soon)
                .orElseThrow(
                    () ->
                        soon.timeout(
                            "a file chooser: the click was made, and opened none",
                            "read the page; if the click opened a menu, give --chooser the item in"
                                + " it"));
        if (event instanceof TabEvent.ChooserWaiting waiting) {
          return waiting;
        }
      }
    } finally {
      release.run();
    }
  }

  private static FileInput inputOf(Page page, TabEvent.ChooserWaiting chooser) {
    if (chooser.backendNodeId() == 0) {
      throw new Failure(
          ErrorCode.CDP_ERROR,
          "the page asked with showOpenFilePicker, which Chrome lets no program answer",
          "use --drop, or ask the person to choose the file");
    }
    Document document =
        page.steadily(() -> page.documents().all()).stream()
            .filter(each -> each.realm().frameId().equals(chooser.frameId()))
            .findFirst()
            .orElseThrow(
                () ->
                    new Failure(
                        ErrorCode.PERMISSION_DENIED,
                        "the chooser belongs to a frame that the policy refuses, or that has gone",
                        "frame list shows the frames"));
    return new FileInput(document, page.await(document.resolve(chooser.backendNodeId())));
  }
}
