package dev.chromecdp.plugin.state;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.policy.Addresses;
import dev.chromecdp.policy.Origin;
import dev.chromecdp.targeting.Browser;
import dev.chromecdp.targeting.Navigation;
import dev.chromecdp.targeting.Scratch;
import dev.chromecdp.targeting.Stage;
import dev.chromecdp.targeting.Tab;
import dev.chromecdp.transport.Session;
import dev.chromecdp.verbs.Context;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Chrome reaches an origin's storage only through a document of that origin. This puts an empty one
 * in a tab for a moment. We answer its request ourselves, so the site hears nothing, and none of
 * its scripts, redirects or service workers run.
 */
final class Foothold {
  private static final String PATH = "/.well-known/chrome-cdp";

  /** The icon is given so that none is asked for. */
  private static final String EMPTY =
      Base64.getEncoder().encodeToString("<link rel=icon href=data:,>".getBytes(UTF_8));

  private Foothold() {}

  /** In a blank tab, which is blank again afterwards and keeps its sessionStorage. */
  static void inBlank(Context context, Tab tab, String origin, Runnable work) {
    String blank = tab.info(context.deadline()).url();
    try {
      stand(context, tab, origin, work);
    } finally {
      Undoing.run(deadline -> new Navigation(tab, Stage.COMMIT, deadline, _ -> {}).go(blank));
    }
  }

  /** In a background tab of its own, which shares all but sessionStorage with {@code tab}. */
  static void beside(Context context, Tab tab, String origin, Consumer<Tab> work) {
    Browser browser = context.browser();
    try (Scratch scratch = browser.scratch(false, context.deadline())) {
      Tab spare = browser.attach(scratch.id(), context.settings(), context.deadline());
      if (!spare
          .browserContext(context.deadline())
          .equals(tab.browserContext(context.deadline()))) {
        throw Failure.usage(
            "the tab has cookies of its own, and is on another site",
            "take it to %s or to about:blank first".formatted(origin));
      }
      stand(context, spare, origin, () -> work.accept(spare));
    }
  }

  /** It has a session of its own, so that the tab's routes stay as they are. */
  private static void stand(Context context, Tab tab, String origin, Runnable work) {
    Deadline deadline = context.deadline();
    Session root = tab.browser().session();
    Session session = deadline.await(root.attach(tab.id()), "the browser");
    try {
      session.on(
          "Fetch.requestPaused",
          event ->
              session.post(
                  "Fetch.fulfillRequest",
                  "requestId",
                  event.path("requestId"),
                  "responseCode",
                  200,
                  "responseHeaders",
                  List.of(
                      Map.of("name", "Content-Type", "value", "text/html"),
                      Map.of("name", "Cache-Control", "value", "no-store")),
                  "body",
                  EMPTY));
      session.post("Network.enable");
      session.post("Network.setBypassServiceWorker", "bypass", true);
      deadline.await(session.send("Fetch.enable"), "the browser");
      String reached = new Navigation(tab, Stage.LOAD, deadline, _ -> {}).go(origin + PATH).url();
      if (!Origin.of(reached).equals(Origin.of(origin))) {
        throw new Failure(
            ErrorCode.CDP_ERROR,
            "the browser opens %s in place of %s".formatted(Addresses.bareOrigin(reached), origin),
            "sign in there, and export that context");
      }
      work.run();
    } finally {
      session.detach();
    }
  }
}
