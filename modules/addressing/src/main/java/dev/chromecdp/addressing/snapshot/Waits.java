package dev.chromecdp.addressing.snapshot;

import static java.util.Objects.requireNonNull;

import dev.chromecdp.addressing.Documents;
import dev.chromecdp.addressing.Outcome;
import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.PageScript;
import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Text;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;

/** Waits for what a page shows. */
public final class Waits {
  private static final PageScript PRESENCE = PageScript.engine("presence.js");

  private Waits() {}

  /** Until the words are on the page, in any case and in any frame that is shown. */
  public static void forText(Page page, String text) {
    Documents documents = page.documents();
    page.until(
        "the text " + Text.mention(text),
        () ->
            Outcome.when(
                documents.seeingAll(
                    false,
                    () ->
                        documents
                            .askEach(
                                document ->
                                    document.call(PRESENCE, "hasText", text).asBoolean()
                                        && Documents.isShown(document))
                            .contains(true))));
  }

  /**
   * Until the outline has stayed the same for {@code quiet}, while {@code also} holds. Gives its
   * lines.
   */
  public static List<String> forStability(Page page, Duration quiet, BooleanSupplier also) {
    AtomicReference<List<String>> last = new AtomicReference<>(List.of());
    AtomicReference<Deadline> steady = new AtomicReference<>(Deadline.in(quiet));
    return page.until(
        "the page to stop changing",
        () -> {
          boolean longEnough = requireNonNull(steady.get()).passed();
          List<String> lines = lines(page);
          boolean same = lines.equals(last.getAndSet(lines)) && also.getAsBoolean();
          if (!same) {
            steady.set(Deadline.in(quiet));
          }
          return Outcome.when(same && longEnough).map(_ -> lines);
        });
  }

  /** The page's whole outline now, as {@link Diff} compares it. */
  public static List<String> lines(Page page) {
    return Diff.lines(Outline.of(Snapshot.of(page, 0).items()));
  }
}
