package dev.chromecdp.targeting;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.targeting.rights.Authority;
import dev.chromecdp.targeting.rights.Grant;
import dev.chromecdp.targeting.rights.GrantLevel;
import dev.chromecdp.targeting.rights.Hold;
import dev.chromecdp.targeting.rights.Rights;
import dev.chromecdp.targeting.rights.Workspace;
import dev.chromecdp.transport.Session;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Keeps the extension's toolbar button true to the rights, and does what the person asks there. */
final class Toolbar {
  private final Targets targets;
  private final Session session;
  private volatile @Nullable Authority authority;
  private Runnable unwatch = () -> {};
  private Map<String, Object> shown = Map.of();

  Toolbar(Targets targets) {
    this.targets = targets;
    session = targets.session();
    session.on(
        "Extension.lend",
        asked -> lend(asked.path("targetId").asString(), asked.path("workspace").asString()));
    session.on("Extension.takenBack", this::endGrants);
    session.onEnd(this::stop);
  }

  /** There is one button, so it shows the rights of whoever came last. */
  void follow(Authority latest) {
    if (!latest.equals(authority)) {
      synchronized (this) {
        stop();
        authority = latest;
        unwatch = session.ended() ? () -> {} : latest.watch(this::show);
      }
      // They may have taken it back while we were not running.
      Deadline.in(Duration.ofSeconds(3))
          .poll(session.send("Extension.lastTakenBack"))
          .ifPresent(this::endGrants);
    }
  }

  private synchronized void stop() {
    unwatch.run();
  }

  private synchronized void show() {
    try {
      Rights rights = requireNonNull(authority).rights();
      Set<String> attached = targets.attached().map(Tab::id).collect(toSet());
      Map<String, Object> now =
          Json.object(
              "workspaces",
              rights.all().map(Workspace::name).toList(),
              "tabs",
              targets.known().stream()
                  .map(TabInfo::id)
                  .filter(id -> attached.contains(id) || rights.mentions(id))
                  .map(id -> describe(id, rights))
                  .toList());
      if (!now.equals(shown)) {
        shown = now;
        var _ = session.sendObject("Extension.show", now);
      }
    } catch (Failure _) {
      // While the store is down, the button shows what it last did.
    }
  }

  private static Map<String, Object> describe(String tab, Rights rights) {
    boolean waiting = rights.hold(tab, Hold.Kind.HANDOFF).isPresent();
    List<String> notes = new ArrayList<>();
    if (waiting) {
      notes.add("waiting for you");
    }
    rights.hold(tab, Hold.Kind.PAUSE).ifPresent(_ -> notes.add("paused"));
    Optional.ofNullable(rights.owners().get(tab)).ifPresent(name -> notes.add("workspace " + name));
    rights.grants().stream()
        .filter(grant -> grant.tab().equals(tab) && !grant.lapsed())
        .forEach(
            grant ->
                notes.add(
                    "lent to %s (%s)"
                        .formatted(grant.workspace(), grant.terms().level().spelling())));
    String note = notes.isEmpty() ? "outside any workspace" : String.join(", ", notes);
    return Json.object("id", tab, "note", note, "waiting", waiting);
  }

  /**
   * On the terms of a plain {@code workspace grant}, or for reading if the workspace only reads.
   */
  private void lend(String id, String workspace) {
    Authority present = authority;
    TabInfo tab = targets.known(id).orElse(null);
    if (present != null && tab != null && !workspace.equals(present.rights().owners().get(id))) {
      GrantLevel level =
          present.rights().named(workspace).readOnly() ? GrantLevel.INSPECT : GrantLevel.INTERACT;
      var _ = present.change(draft -> draft.grant(workspace, id, Grant.Terms.on(tab.url(), level)));
    }
  }

  private void endGrants(JsonNode takenBack) {
    Authority present = authority;
    long at = takenBack.path("at").asLong();
    if (present != null && at > 0) {
      present.rights().grants().stream()
          .filter(grant -> grant.since() <= at && targets.known(grant.tab()).isPresent())
          .forEach(grant -> present.change(draft -> draft.end(grant)));
    }
  }
}
