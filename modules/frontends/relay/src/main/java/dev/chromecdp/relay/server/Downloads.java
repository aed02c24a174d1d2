package dev.chromecdp.relay.server;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.OutputFile;
import dev.chromecdp.policy.Access;
import dev.chromecdp.relay.guard.Ability;
import dev.chromecdp.targeting.DownloadEvents;
import dev.chromecdp.targeting.Realm;
import dev.chromecdp.transport.Session;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Gives a client the downloads of its tabs. Chrome's folder can be set only for a whole profile, so
 * a file goes where the person's own do, and the client gets a copy where it asked for it.
 */
final class Downloads {
  private final Client client;
  private final Session browser;
  private final Set<String> begun = ConcurrentHashMap.newKeySet();
  private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
  private volatile @Nullable Wish wish;

  /** {@code byId} is whether the copy is named by the download's id. */
  private record Wish(String sessionId, Path folder, boolean byId) {}

  Downloads(Client client) {
    this.client = client;
    browser = client.ticket().session();
  }

  synchronized void want(Request request, Deadline deadline) {
    String behavior = request.text("behavior");
    boolean own = client.contexts().has(request.text("browserContextId"));
    boolean wanted =
        behavior.startsWith("allow")
            && Ticket.allows(() -> client.ticket().require(Ability.to(Access.ACT, "download")));
    if (wanted && !new File(request.text("downloadPath")).isAbsolute()) {
      throw Failure.usage(
          "downloadPath is not an absolute path", "give the whole path of a folder");
    } else if (own) {
      request.parameters().put("eventsEnabled", true).put("behavior", wanted ? behavior : "deny");
      deadline.await(
          browser.sendObject("Browser.setDownloadBehavior", request.parameters()), "the browser");
    } else if (wanted) {
      // Not waited for, since every Playwright client asks as it connects.
      var _ = DownloadEvents.enable(browser);
    }
    if (wanted) {
      wish =
          new Wish(
              request.method().startsWith("Page.") ? "" : request.sessionId(),
              new File(request.text("downloadPath")).toPath(),
              behavior.equals("allowAndName"));
    } else if (!own) {
      wish = null;
    }
    if (wanted && listeners.isEmpty()) {
      listeners.add(browser.on("Browser.downloadWillBegin", this::begin));
      listeners.add(browser.on("Browser.downloadProgress", this::progress));
    }
  }

  void close() {
    listeners.forEach(Runnable::run);
  }

  private void begin(JsonNode event) {
    Wish wanted = wish;
    String frame = event.path("frameId").asString();
    String url = event.path("url").asString();
    boolean ours =
        client.ticket().has(frame)
            || client.channels().values().stream()
                .anyMatch(channel -> channel.tab().frames().present(frame, Realm.MAIN).isPresent());
    if (wanted != null
        && ours
        && (url.startsWith("data:") || client.ticket().policy(Access.READ).reveals(url))) {
      begun.add(event.path("guid").asString());
      client.send(Request.event(wanted.sessionId(), "Browser.downloadWillBegin", event));
    }
  }

  private void progress(JsonNode event) {
    Wish wanted = wish;
    String id = event.path("guid").asString();
    String state = event.path("state").asString();
    if (wanted == null || !(state.equals("inProgress") ? begun.contains(id) : begun.remove(id))) {
      return;
    }
    ObjectNode told = event.asObject().deepCopy();
    Runnable tell =
        () -> client.send(Request.event(wanted.sessionId(), "Browser.downloadProgress", told));
    if (!state.equals("completed")) {
      tell.run();
      return;
    }
    Thread.startVirtualThread(
        () -> {
          try {
            told.put(
                "filePath",
                copy(Path.of(event.path("filePath").asString("")), id, wanted).toString());
          } catch (IOException | Failure _) {
            told.put("state", "canceled");
          }
          tell.run();
        });
  }

  private static Path copy(Path file, String id, Wish wish) throws IOException {
    if (wish.folder().equals(file.getParent())) {
      return file;
    }
    try (InputStream content = Files.newInputStream(file)) {
      return OutputFile.beside(
              Files.createDirectories(wish.folder())
                  .resolve(wish.byId() ? id : String.valueOf(file.getFileName())))
          .write(content);
    }
  }
}
