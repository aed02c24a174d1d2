package dev.chromecdp.targeting;

import dev.chromecdp.core.Text;
import dev.chromecdp.transport.Session;
import java.util.concurrent.atomic.DoubleAccumulator;
import java.util.function.BiConsumer;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;

/**
 * Turns what Chrome says of navigation, new tabs, downloads and exceptions into {@link TabEvent}s.
 */
final class PageEvents {
  private PageEvents() {}

  static void relay(Session session, Tab tab) {
    BiConsumer<String, Function<JsonNode, TabEvent>> on =
        (name, reader) -> session.on(name, event -> tab.publish(reader.apply(event)));
    on.accept(
        "Page.frameRequestedNavigation",
        event ->
            switch (event.path("disposition").asString()) {
              case "newTab", "newWindow" -> new TabEvent.TabRequested(url(event));
              default ->
                  new TabEvent.Leaving(frame(event), false, url(event).startsWith("javascript:"));
            });
    on.accept(
        "Page.frameStartedNavigating",
        event ->
            new TabEvent.Leaving(
                frame(event),
                true,
                Text.containsIgnoringCase(
                    event.path("navigationType").asString(), "sameDocument")));
    on.accept("Page.frameNavigated", PageEvents::committed);
    on.accept(
        "Page.navigatedWithinDocument", event -> new TabEvent.Moved(frame(event), url(event)));
    on.accept("Page.frameStoppedLoading", event -> new TabEvent.Stopped(frame(event)));
    on.accept("Page.frameDetached", event -> new TabEvent.Stopped(frame(event)));
    on.accept("Page.windowOpen", event -> new TabEvent.TabRequested(url(event)));
    on.accept(
        "Page.downloadWillBegin",
        event ->
            new TabEvent.DownloadBegan(
                event.path("guid").asString(),
                event.path("suggestedFilename").asString(),
                url(event)));
    // A page that comes back from the back-forward cache tells again of all that it ever threw.
    DoubleAccumulator latest = new DoubleAccumulator(Math::max, 0);
    DoubleAccumulator told = new DoubleAccumulator(Math::max, 0);
    session.on(
        "Page.frameStartedNavigating",
        event -> {
          told.reset();
          if (event.path("navigationType").asString().equals("historyDifferentDocument")) {
            told.accumulate(latest.get());
          }
        });
    session.on(
        "Runtime.exceptionThrown",
        event -> {
          double time = event.path("timestamp").asDouble(0);
          latest.accumulate(time);
          if (time > told.get()) {
            JsonNode details = event.path("exceptionDetails");
            tab.publish(
                new TabEvent.Threw(
                    Thrown.of(details).message(),
                    tab.frames().originOf(session, details.path("executionContextId").asInt(0))));
          }
        });
    if (session.equals(tab.session())) {
      on.accept("Page.domContentEventFired", _ -> new TabEvent.Reached(Stage.DOM));
      on.accept("Page.loadEventFired", _ -> new TabEvent.Reached(Stage.LOAD));
    }
  }

  private static TabEvent committed(JsonNode event) {
    JsonNode frame = event.path("frame");
    return new TabEvent.Committed(
        frame.path("id").asString(),
        Frame.address(frame),
        frame.has("unreachableUrl"),
        event.path("type").asString("").equals("BackForwardCacheRestore"));
  }

  private static String frame(JsonNode event) {
    return event.path("frameId").asString();
  }

  private static String url(JsonNode event) {
    return event.path("url").asString();
  }
}
