package dev.chromecdp.addressing.input;

import dev.chromecdp.addressing.Detached;
import dev.chromecdp.addressing.Document;
import dev.chromecdp.addressing.Element;
import dev.chromecdp.addressing.Obstacle;
import dev.chromecdp.addressing.Outcome;
import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.PageScript;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import tools.jackson.databind.JsonNode;

/** Sends input that a document's guard has been armed for, and finds out who received it. */
public final class Delivery {
  private static final PageScript GUARD = PageScript.engine("guard.js");

  private Delivery() {}

  /**
   * Ready if the element received the input, and blocked if it was withheld from the page. Fails if
   * neither is certain.
   */
  public static Outcome<Boolean> guarded(
      Element element, Obstacle.Kind ifWithheld, Runnable input) {
    return guarded(element, ifWithheld, false, input);
  }

  /** A {@code single} event cannot stray, so its receipt is all the verdict that is needed. */
  static Outcome<Boolean> guarded(
      Element element, Obstacle.Kind ifWithheld, boolean single, Runnable input) {
    Document own = element.document();
    Page page = own.page();
    List<Document> guarded = new ArrayList<>(List.of(own));
    long receipts = page.receipts();
    boolean sent = false;
    try {
      page.documents().all().stream()
          .filter(other -> !other.realm().equals(own.realm()))
          .forEach(guarded::add);
      guarded.stream()
          .skip(1)
          .map(other -> other.send(GUARD, "guardAgainstAll").handle((_, _) -> true))
          .toList()
          .forEach(page::await);
      page.dispatching(own.realm().frameId());
      sent = true;
      return page.withGrace(
          () -> {
            input.run();
            List<CompletableFuture<JsonNode>> replies = disarm(guarded);
            // Chrome holds our calls back while a navigation waits for its server.
            boolean certain = single && page.receipts() > receipts;
            if (certain
                || (!page.tab().answersAfterInput(replies.getFirst(), page.deadline())
                    && page.receipts() > receipts)) {
              return Outcome.ready(true);
            }
            JsonNode verdict = own.read(page.await(replies.getFirst()));
            page.heard(own);
            return judge(verdict, replies, page, own, ifWithheld);
          });
    } catch (Failure failure) {
      // A document that the input sent away or held up cannot answer, but it has sent its receipt.
      if (sent && page.receipts() > receipts && Effects.isSequel(failure)) {
        return Outcome.ready(true);
      }
      throw failure;
    } finally {
      disarm(guarded);
    }
  }

  /** Sends input that is meant for no element, and so for whatever a document has in its way. */
  public static void unguarded(Document document, Runnable input) {
    document.page().dispatching(document.realm().frameId());
    afterwards(input);
  }

  /**
   * An attempt whose input does no harm if it is sent again, as a move or a focus. It counts as
   * sent once it is ready, or has opened a dialog or left the page.
   */
  public static Outcome<Boolean> repeatable(
      Document document, Supplier<Outcome<JsonNode>> attempt) {
    Page page = document.page();
    page.dispatching(document.realm().frameId());
    page.withheld();
    Outcome<JsonNode> outcome;
    try {
      outcome = attempt.get();
    } catch (Failure failure) {
      if (failure instanceof Detached || !Effects.isSequel(failure)) {
        throw failure;
      }
      outcome = Outcome.ready(Json.tree(true));
    }
    return outcome.map(
        _ -> {
          page.dispatching();
          return true;
        });
  }

  /** Runs what follows the start of an input, which may have opened a dialog or left the page. */
  public static void afterwards(Runnable rest) {
    try {
      rest.run();
    } catch (Failure failure) {
      if (!Effects.isSequel(failure)) {
        throw failure;
      }
    }
  }

  private static List<CompletableFuture<JsonNode>> disarm(List<Document> guarded) {
    List<CompletableFuture<JsonNode>> replies =
        guarded.stream().map(document -> document.send(GUARD, "disarm")).toList();
    guarded.clear();
    return replies;
  }

  private static Outcome<Boolean> judge(
      JsonNode verdict,
      List<CompletableFuture<JsonNode>> all,
      Page page,
      Document reader,
      Obstacle.Kind ifWithheld) {
    if (verdict.has("strayed")) {
      throw new Failure(
              ErrorCode.TARGET_TIMEOUT,
              "the element got the start of the input, and the rest was withheld, as it would have"
                  + " gone to "
                  + verdict.path("strayed").asString(),
              "read the page to see what it made of it")
          .with(ifWithheld == Obstacle.Kind.COVERED ? "occluded" : "unfocused", true);
    }
    if (verdict.path("unclicked").asBoolean()) {
      throw new Failure(
              ErrorCode.TARGET_TIMEOUT,
              "the page replaced the element between the press and the release, so no click came of"
                  + " them",
              "read the page to see what it made of the press; key Enter needs no pointer")
          .with("detached", true);
    }
    if (verdict.path("received").asBoolean()) {
      return Outcome.ready(true);
    }
    String other =
        all.stream()
            .map(reply -> reader.read(page.await(reply)).path("withheld"))
            .filter(JsonNode::isString)
            .findFirst()
            .orElseThrow(
                () ->
                    new Failure(
                        ErrorCode.TARGET_TIMEOUT,
                        "the input was sent, and the element did not report it",
                        "read the page before you try again"))
            .asString();
    page.withheld();
    return Outcome.blocked(ifWithheld, "the input would have gone to " + other);
  }
}
