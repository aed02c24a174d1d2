package dev.chromecdp.plugin.act;

import dev.chromecdp.addressing.Document;
import dev.chromecdp.addressing.Element;
import dev.chromecdp.addressing.Obstacle;
import dev.chromecdp.addressing.Outcome;
import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.PageScript;
import dev.chromecdp.addressing.input.Delivery;
import dev.chromecdp.addressing.input.Effects;
import dev.chromecdp.addressing.input.Keyboard;
import dev.chromecdp.addressing.input.Stroke;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Text;
import dev.chromecdp.targeting.TabEvent;
import dev.chromecdp.targeting.Watch;
import dev.chromecdp.transport.CdpError;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * Presses keys one after another, wherever the focus goes. It stops short when a dialog opens or
 * the page begins to leave, since the rest was not meant for what comes next.
 */
final class Typist implements AutoCloseable {
  static final PageScript TYPING = PageScript.of(Typist.class, "typing.js");

  /** The page is looked at after each of the first keys, when a page that moves the focus does. */
  private static final int FIRST_KEYS = 8;

  private static final int LONGEST_RUN = 200;

  /** A page that stands still this long in a run of keys may be showing a dialog. */
  private static final Duration STALL = Duration.ofMillis(250);

  private final Page page;
  private final Keyboard keyboard;
  private final Watch watch;
  private final List<Stroke> strokes;
  private final Duration hold;
  private int sent;
  private boolean leaving;

  Typist(Page page, List<Stroke> strokes, Duration hold) {
    this.page = page;
    this.strokes = strokes;
    this.hold = hold;
    keyboard = new Keyboard(page);
    watch = page.tab().watch(null);
  }

  /** One attempt at the first key. A script has focused the element and armed its guard. */
  Outcome<Boolean> begin(Element element) {
    Stroke first = strokes.getFirst();
    return Delivery.guarded(
            element, Obstacle.Kind.UNFOCUSED, () -> page.await(keyboard.down(first)))
        .map(
            _ -> {
              sent++;
              Delivery.afterwards(() -> keyboard.releaseAfter(first, hold));
              return true;
            });
  }

  /** Presses the keys that are left, and pauses before each {@code round} of them but the first. */
  void press(int round, Duration delay) {
    proceed(
        () -> {
          if (sent > 0 && sent % round == 0) {
            page.deadline().pause(delay);
          }
          next(Focused.in(page).document());
        });
  }

  /** Types the keys that are left, for as long as the focus is on something that takes them. */
  void type() {
    proceed(
        () -> {
          Document document = Focused.in(page).document();
          if (!strokes.get(sent).isCharacter()) {
            next(document);
            return;
          }
          JsonNode room = document.call(TYPING, "room");
          requireStaying();
          if (room.has("refusal")) {
            throw new Failure(ErrorCode.VALUE_REJECTED, room.path("refusal").asString(), "");
          }
          boolean wary = sent < FIRST_KEYS || page.documents().anyRefused();
          List<Stroke> run =
              strokes.subList(sent, strokes.size()).stream()
                  .limit(Math.min(room.asInt(), wary ? 1 : LONGEST_RUN))
                  .takeWhile(Stroke::isCharacter)
                  .toList();
          if (run.size() == 1) {
            next(document);
          } else if (!run.isEmpty()) {
            rush(document, run);
          }
        });
  }

  /** Whether the keys have sent the page on its way. */
  boolean isLeaving() {
    for (TabEvent event : watch.drain()) {
      leaving |=
          switch (event) {
            case TabEvent.Leaving begun -> !begun.sameDocument() && page.concerns(begun.frameId());
            case TabEvent.Committed committed -> page.concerns(committed.frameId());
            default -> false;
          };
    }
    return leaving;
  }

  @Override
  public void close() {
    watch.close();
  }

  private void proceed(Runnable step) {
    try {
      while (sent < strokes.size()) {
        requireStaying();
        step.run();
      }
    } catch (Failure failure) {
      // The document may go before Chrome has told us that it is leaving.
      throw sent == 0 ? failure : stopped(CdpError.documentGone(failure) ? navigated() : failure);
    }
  }

  private void next(Document document) {
    requireStaying();
    page.deadline().check("the rest of the keys");
    page.tab().requireResponsive();
    Stroke stroke = strokes.get(sent++);
    Delivery.unguarded(
        document,
        () -> {
          CompletableFuture<JsonNode> down = keyboard.down(stroke);
          keyboard.releaseAfter(stroke, hold);
          page.await(down);
        });
  }

  /**
   * Sends keys without waiting for each, which would cost a frame. The page's guard withholds those
   * that follow a surprise, and they count as not sent.
   */
  private void rush(Document document, List<Stroke> run) {
    document.call(TYPING, "guardRun", STALL.toMillis());
    page.dispatching(document.realm().frameId());
    long receipts = page.receipts();
    try {
      sent +=
          page.withGrace(
              () -> {
                run.stream()
                    .flatMap(stroke -> Stream.of(keyboard.down(stroke), keyboard.up(stroke)))
                    .toList()
                    .forEach(page::await);
                return run.size() - document.call(TYPING, "endRun").asInt();
              });
    } catch (Failure failure) {
      sent += (int) (page.receipts() - receipts);
      if (failure.code() == ErrorCode.DIALOG_OPEN) {
        page.deadline().pause(STALL); // However soon it is answered, the guard must notice.
      }
      if (sent < strokes.size() || !Effects.isSequel(failure)) {
        throw failure;
      }
    }
  }

  private void requireStaying() {
    if (sent > 0 && isLeaving()) {
      throw navigated();
    }
  }

  private static Failure navigated() {
    return new Failure(ErrorCode.TARGET_TIMEOUT, "the page began to navigate", "")
        .with("navigated", true);
  }

  private Failure stopped(Failure cause) {
    Failure failure =
        new Failure(
            cause.code(),
            "stopped after %d of %s: %s"
                .formatted(sent, Text.count(strokes.size(), "key"), cause.getMessage()),
            (cause.hint().isEmpty() ? "read the page" : cause.hint())
                + "; send only the keys that are left");
    cause.evidence().forEach(failure::with);
    return failure.with("sent", sent);
  }
}
