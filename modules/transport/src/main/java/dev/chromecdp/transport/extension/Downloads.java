package dev.chromecdp.transport.extension;

import dev.chromecdp.core.Json;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * The {@code Browser} domain's download events. The extension API says where a download went, and a
 * tab's session which frame began it. They are matched by its address.
 */
final class Downloads {
  private static final int MOST_KEPT = 100;

  private final Peer peer;
  private final Tabs tabs;
  private final Events events;

  /** The latest addresses that tabs set out for, with the target that stands for each. */
  private final SequencedMap<String, String> navigations = new LinkedHashMap<>();

  /** Those under way, in the order in which either side told of them. */
  private final List<Download> downloads = new ArrayList<>();

  private boolean enabled;

  private static final class Download {
    final String url;
    @Nullable String guid;
    @Nullable Integer number;

    Download(String url) {
      this.url = url;
    }
  }

  Downloads(Peer peer, Tabs tabs, Events events) {
    this.peer = peer;
    this.tabs = tabs;
    this.events = events;
  }

  CompletableFuture<?> enable(JsonNode wanted) {
    if (!wanted.path("behavior").asString("").equals("default")) {
      throw Refusal.impossible("change where downloads go");
    }
    if (!enabled) {
      enabled = true;
      peer.on("webNavigation.onBeforeNavigate", told -> setOut(told.path(0)));
      peer.on("downloads.onCreated", told -> created(told.path(0)));
      peer.on("downloads.onChanged", told -> look(told.path(0).path("id").asInt()));
    }
    return tabs.refresh(); // Once that is answered, the browser knows that we listen.
  }

  CompletableFuture<?> cancel(String guid) {
    return downloads.stream()
        .filter(download -> guid.equals(download.guid))
        .flatMap(download -> Stream.ofNullable(download.number))
        .findFirst()
        .map(number -> peer.call("downloads.cancel", number))
        .orElseThrow(() -> new Refusal("No download item found for the given GUID", null));
  }

  /** Takes an event of any tab's session. */
  void heard(String method, JsonNode event) {
    if (enabled && method.equals("Page.downloadWillBegin")) {
      Download download = match(event.path("url").asString(), other -> other.guid == null);
      download.guid = event.path("guid").asString();
      events.emit(null, "Browser.downloadWillBegin", event);
      Optional.ofNullable(download.number).ifPresent(this::look);
    } else if (enabled
        && method.equals("Page.downloadProgress")
        && event.path("state").asString().equals("inProgress")) {
      events.emit(null, "Browser.downloadProgress", event);
    }
  }

  /** A tab that opens only for a download may close before its own id is known. */
  private void setOut(JsonNode navigation) {
    int tab = navigation.path("tabId").asInt();
    tabs.target(tab)
        .or(() -> tabs.opener(tab))
        .ifPresent(target -> navigations.putLast(navigation.path("url").asString(), target));
    if (navigations.size() > MOST_KEPT) {
      navigations.pollFirstEntry();
    }
  }

  private void created(JsonNode item) {
    match(item.path("finalUrl").asString(), other -> other.number == null).number =
        item.path("id").asInt();
  }

  private Download match(String url, Predicate<Download> lacking) {
    if (downloads.size() > MOST_KEPT) {
      downloads.removeFirst();
    }
    return downloads.stream()
        .filter(download -> download.url.equals(url) && lacking.test(download))
        .findFirst()
        .orElseGet(
            () -> {
              downloads.add(new Download(url));
              return downloads.getLast();
            });
  }

  private void look(int number) {
    var _ =
        peer.call("downloads.search", Map.of("id", number))
            .thenAccept(
                found ->
                    downloads.stream()
                        .filter(download -> Objects.equals(download.number, number))
                        .findFirst()
                        .ifPresent(download -> report(download, found.path(0))));
  }

  private void report(Download download, JsonNode item) {
    String file = item.path("filename").asString("");
    String target = navigations.get(item.path("url").asString(""));
    if (download.guid == null && target != null && !file.isEmpty()) {
      // It began in a tab that we are not attached to.
      download.guid = UUID.randomUUID().toString();
      events.emit(
          null,
          "Browser.downloadWillBegin",
          Json.object(
              "guid",
              download.guid,
              "frameId",
              target,
              "url",
              download.url,
              "suggestedFilename",
              nameBeforeNumbering(Path.of(file))));
    }
    String state =
        switch (item.path("state").asString("")) {
          case "in_progress" -> "inProgress";
          case "complete" -> "completed";
          default -> "canceled";
        };
    if (download.guid != null) {
      events.emit(
          null,
          "Browser.downloadProgress",
          Json.object(
              "guid",
              download.guid,
              "state",
              state,
              "receivedBytes",
              item.path("bytesReceived").asLong(0),
              "totalBytes",
              Math.max(0, item.path("totalBytes").asLong(0)),
              "filePath",
              state.equals("completed") ? file : null));
    }
    if (!state.equals("inProgress")) {
      downloads.remove(download);
    }
  }

  /** Chrome numbers a file whose name is taken in its folder. */
  private static String nameBeforeNumbering(Path file) {
    String name = String.valueOf(file.getFileName());
    String plain = name.replaceFirst(" \\(\\d+\\)(?=(\\.\\w+)*$)", "");
    return Files.exists(file.resolveSibling(plain)) ? plain : name;
  }
}
