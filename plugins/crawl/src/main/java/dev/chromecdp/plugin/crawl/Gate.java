package dev.chromecdp.plugin.crawl;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Resources;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.DialogAnswer;
import dev.chromecdp.targeting.Navigation;
import dev.chromecdp.targeting.Stage;
import dev.chromecdp.targeting.Tab;
import dev.chromecdp.targeting.Watch;
import dev.chromecdp.transport.Session;
import dev.chromecdp.verbs.Context;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * Holds each request for a worker's top document, and each answer, until it has been judged. So a
 * refused redirect is never sent, and a download never begins.
 */
final class Gate {
  private static final String MANNERS = Resources.text(Gate.class, "manners.js");
  private static final Pattern SHOWN =
      Pattern.compile("(?i)\\s*(text/(html|plain)|application/xhtml\\+xml)\\s*(;.*)?");

  private final Tab tab;

  /** Its own, since routes answer whatever is held in the tab's. */
  private final Session session;

  private final Readiness readiness;

  /** Null between visits, when the page that is left over may go nowhere. */
  private volatile @Nullable Visit visit;

  /**
   * @param file if not null, gets the id of the held answer, which is then not shown
   */
  private record Visit(
      Consumer<String> judge,
      CompletableFuture<Failure> refusal,
      @Nullable CompletableFuture<String> file) {}

  private Gate(Tab tab, Deadline deadline) {
    this.tab = tab;
    Session root = tab.browser().session();
    session =
        root.child(
            deadline.await(
                root.send("Target.attachToTarget", "targetId", tab.id(), "flatten", true),
                "the browser"));
    session.on("Fetch.requestPaused", this::decide);
    session.on(
        "Fetch.authRequired",
        asked ->
            session.post(
                "Fetch.continueWithAuth",
                "requestId",
                asked.path("requestId"),
                "authChallengeResponse",
                Map.of(
                    "response",
                    asked.at("/authChallenge/source").asString("").equals("Proxy")
                        ? "Default"
                        : "CancelAuth")));
    List<?> patterns =
        Stream.of("Request", "Response")
            .map(stage -> Map.of("resourceType", "Document", "requestStage", stage))
            .toList();
    var _ =
        tab.await(
            session.send("Fetch.enable", "patterns", patterns, "handleAuthRequests", true),
            deadline);
    // What a service worker or a prerendering answers is not held.
    tab.session().post("Network.setBypassServiceWorker", "bypass", true);
    tab.session().post("Page.setPrerenderingAllowed", "isAllowed", false);
    tab.session().post("Page.addScriptToEvaluateOnNewDocument", "source", MANNERS);
    readiness = new Readiness(tab, deadline);
  }

  /** It lasts as long as the tab. */
  static Gate of(Tab tab, Deadline deadline) {
    // The socket's reader uses attachments too, so nothing is waited for while they are locked.
    Slot slot = tab.session().attachments().get(Slot.class, Slot::new);
    if (slot.gate == null) {
      slot.gate = new Gate(tab, deadline);
    }
    return slot.gate;
  }

  private static final class Slot {
    @Nullable Gate gate;
  }

  /**
   * Shows the page, and reads it once it has drawn itself.
   *
   * @param judge throws for an address to which the tab may not go
   * @param reader is told whether the page came to rest
   */
  <T> T show(Context context, String url, Consumer<String> judge, Function<Boolean, T> reader) {
    Visit own = new Visit(judge, new CompletableFuture<>(), null);
    return during(
        own,
        () -> {
          var _ = new Navigation(tab, Stage.DOM, context.deadline(), judge).go(url);
          T read = reader.apply(readiness.await(context.page(), () -> check(own)));
          check(own);
          return read;
        });
  }

  /** Fetches a file as the browser would, with its cookies, and stops once past {@code most}. */
  byte[] fetch(String url, Consumer<String> judge, int most, Deadline deadline) {
    CompletableFuture<String> file = new CompletableFuture<>();
    Visit own = new Visit(judge, new CompletableFuture<>(), file);
    return during(
        own,
        () -> {
          judge.accept(url);
          CompletableFuture<JsonNode> ended = tab.session().send("Page.navigate", "url", url);
          var _ =
              ended.whenComplete(
                  (reply, _) ->
                      file.completeExceptionally(
                          Navigation.unreachable(
                              reply == null
                                  ? "the tab has gone"
                                  : reply.path("errorText").asString(""))));
          String id = deadline.await(file, "the site to answer");
          try {
            return body(id, most, deadline);
          } finally {
            abort(id);
            var _ = deadline.poll(ended);
          }
        });
  }

  private byte[] body(String id, int most, Deadline deadline) {
    JsonNode stream =
        deadline
            .await(session.send("Fetch.takeResponseBodyAsStream", "requestId", id), "the file")
            .path("stream");
    ByteArrayOutputStream body = new ByteArrayOutputStream();
    JsonNode piece;
    do {
      piece =
          deadline.await(session.send("IO.read", "handle", stream, "size", 1 << 20), "the file");
      String data = piece.path("data").asString();
      body.writeBytes(
          piece.path("base64Encoded").asBoolean(false)
              ? Base64.getDecoder().decode(data)
              : data.getBytes(UTF_8));
    } while (!piece.path("eof").asBoolean() && body.size() <= most);
    session.post("IO.close", "handle", stream);
    return body.toByteArray();
  }

  private <T> T during(Visit own, Supplier<T> work) {
    visit = own;
    try (Watch _ = tab.watch(DialogAnswer.DISMISS)) {
      return work.get();
    } catch (Failure failure) {
      throw failure.code() == ErrorCode.CANCELLED ? failure : own.refusal().getNow(failure);
    } finally {
      visit = null;
    }
  }

  private static void check(Visit own) {
    if (own.refusal().isDone()) {
      throw own.refusal().join();
    }
  }

  private void decide(JsonNode held) {
    String id = held.path("requestId").asString();
    boolean top = held.path("frameId").asString("").equals(tab.id());
    int status = held.path("responseStatusCode").asInt(0);
    Visit now = visit;
    if (now == null) {
      abort(id);
      return;
    }
    try {
      CompletableFuture<String> file = now.file();
      if (status == 0 || (status / 100 == 3 && !header(held, "location").isEmpty())) {
        if (top && status == 0 && !held.has("responseErrorReason")) {
          now.judge().accept(held.at("/request/url").asString());
        }
        session.post("Fetch.continueRequest", "requestId", id);
      } else if (top && status >= 400) {
        throw Unread.answered(status, header(held, "retry-after"));
      } else if (top && file != null) {
        file.complete(id);
      } else {
        letShow(held, id, status);
      }
    } catch (Failure failure) {
      if (top) {
        now.refusal().complete(failure);
      }
      abort(id);
    }
  }

  private void letShow(JsonNode held, String id, int status) {
    String type = header(held, "content-type");
    if (header(held, "content-disposition").matches("(?i)\\s*+(?!inline|filename).+")
        || !(type.isEmpty() || SHOWN.matcher(type).matches())) {
      throw Unread.skipped(
          "it is a file, not a page: " + Text.cut(type, 100), "chrome-cdp download saves it");
    }
    if (type.isEmpty()) {
      // Chrome would guess, and save what it took for binary.
      List<Object> headers = new ArrayList<>(held.path("responseHeaders").valueStream().toList());
      headers.add(Map.of("name", "Content-Type", "value", "text/html"));
      session.post(
          "Fetch.continueResponse",
          "requestId",
          id,
          "responseCode",
          status,
          "responseHeaders",
          headers);
    } else {
      session.post("Fetch.continueRequest", "requestId", id);
    }
  }

  private void abort(String id) {
    session.post("Fetch.failRequest", "requestId", id, "errorReason", "Aborted");
  }

  private static String header(JsonNode held, String name) {
    return held.path("responseHeaders")
        .valueStream()
        .filter(header -> header.path("name").asString().equalsIgnoreCase(name))
        .map(header -> header.path("value").asString())
        .findFirst()
        .orElse("");
  }
}
