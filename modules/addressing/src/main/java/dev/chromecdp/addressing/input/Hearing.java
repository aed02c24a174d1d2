package dev.chromecdp.addressing.input;

import dev.chromecdp.addressing.Document;
import dev.chromecdp.addressing.Listening;
import dev.chromecdp.addressing.Page;
import dev.chromecdp.targeting.Realm;
import java.util.Collections;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Whether a document runs script in answer to the filling of one field outside shadow roots. Chrome
 * is asked at most once for the field, and not again once the answer has been yes.
 */
final class Hearing {
  private static final Set<String> LEAVING = Set.of("blur", "focusout", "change");

  /** The events that entering text does not cause. */
  private static final Pattern ALOOF =
      Pattern.compile(".*click|(mouse|pointer|touch|drag).*|.*load|DOMContentLoaded|submit");

  private final Page page;
  private final @Nullable Realm main;
  private final Known known;
  private @Nullable CompletableFuture<Set<String>> asked;
  private int askedDepth;

  /** What earlier fields of the document have shown. */
  private static final class Known {
    volatile boolean hearsText;
    volatile boolean hearsLeaving;

    /** That of the last field whose text had to wait for the answer, or 0. */
    volatile int depth;
  }

  Hearing(Document document) {
    page = document.page();
    main = page.tab().frames().present(document.realm().frameId(), Realm.MAIN).orElse(null);
    known = main == null ? new Known() : main.attachments().get(Known.class, Known::new);
  }

  /**
   * Saves a round trip if the field is as deep as the last. It must follow the call that focuses
   * the field, since that may add listeners.
   */
  void askAhead() {
    if (main != null && !known.hearsText && known.depth > 0) {
      var _ = types(main, known.depth);
    }
  }

  boolean forText(int depth) {
    if (main == null || known.hearsText) {
      return true;
    }
    known.depth = depth;
    boolean hears =
        page.await(types(main, depth)).stream().anyMatch(type -> !ALOOF.matcher(type).matches());
    known.hearsText = hears;
    return hears;
  }

  /** For the focus leaving the field. It is not waited for. */
  CompletableFuture<Boolean> forLeaving(int depth) {
    if (main == null) {
      return CompletableFuture.completedFuture(false);
    }
    return types(main, depth)
        .thenApply(
            types -> {
              boolean hears = !Collections.disjoint(types, LEAVING);
              known.hearsLeaving = hears;
              return hears;
            })
        .exceptionally(_ -> false);
  }

  boolean knownForLeaving() {
    return known.hearsLeaving;
  }

  private CompletableFuture<Set<String>> types(Realm realm, int depth) {
    if (asked == null || askedDepth < depth) {
      asked = Listening.typesDownTo(realm, depth);
      askedDepth = depth;
    }
    return asked;
  }
}
