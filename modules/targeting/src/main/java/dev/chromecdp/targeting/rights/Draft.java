package dev.chromecdp.targeting.rights;

import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Text;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** {@link Rights} while they are being changed. Whatever has lapsed is already gone from it. */
public final class Draft {
  private static final int MOST_WORKSPACES = 1000;

  /** A browser that has not been seen for this long has lost its tabs. */
  private static final Duration AWAITED = Duration.ofDays(7);

  private final Map<String, Workspace> workspaces;
  private final Map<String, String> owners;
  private final Map<String, String> contexts;
  private final List<Grant> grants;
  private final List<Hold> holds;
  private final Map<String, Long> abandoned;
  private final long now = System.currentTimeMillis();
  private long generation;

  Draft(Rights rights) {
    generation = rights.generation();
    workspaces = new HashMap<>(rights.workspaces());
    owners = new HashMap<>(rights.owners());
    contexts = new HashMap<>(rights.contexts());
    grants = new ArrayList<>(rights.grants());
    holds = new ArrayList<>(rights.holds());
    abandoned = new HashMap<>(rights.abandoned());
    abandoned.values().removeIf(since -> now - since > AWAITED.toMillis());
    holds.removeIf(Hold::lapsed);
    rights.grants().stream().filter(Grant::lapsed).forEach(this::end);
    rights.workspaces().values().stream().filter(Workspace::lapsed).forEach(this::remove);
  }

  /** As they stand now. */
  public Rights rights() {
    return new Rights(generation, workspaces, owners, contexts, grants, holds, abandoned);
  }

  public void create(String name, boolean readOnly, boolean isolated) {
    if (!name.matches("[A-Za-z0-9._-]{1,64}")) {
      throw Failure.usage(
          Text.mention(name) + " cannot be a workspace's name",
          "use 1 to 64 letters, digits, dots, dashes or underscores");
    }
    // Each has a folder, and some file systems take no notice of case.
    for (String taken : workspaces.keySet()) {
      if (taken.equalsIgnoreCase(name)) {
        throw Failure.usage(
            "there is a workspace %s already".formatted(Text.mention(taken)),
            "use it with --workspace, delete it, or choose another name");
      }
    }
    if (workspaces.size() >= MOST_WORKSPACES) {
      throw Failure.usage(
          "there are %d workspaces, which is the most".formatted(MOST_WORKSPACES),
          "delete some with chrome-cdp workspace delete");
    }
    workspaces.put(name, new Workspace(name, ++generation, readOnly, isolated, now));
  }

  /** Its tabs are closed by whoever next sees them, but for those that the person has paused. */
  public void delete(String name) {
    remove(rights().named(name));
  }

  /** Replaces any grant of the tab to the workspace. It is never lowered to fit. */
  public void grant(String workspace, String tab, Grant.Terms terms) {
    boolean acts = terms.level().includes(GrantLevel.INTERACT);
    if (rights().named(workspace).readOnly() && (acts || !terms.methods().isEmpty())) {
      throw Failure.usage(
          "workspace %s is read-only, so it can only observe or inspect".formatted(workspace),
          "add --level inspect");
    }
    if (workspace.equals(owners.get(tab))) {
      throw Failure.usage(
          "that tab is workspace %s's own".formatted(workspace), "it needs no grant to use it");
    }
    grants.removeIf(old -> old.workspace().equals(workspace) && old.tab().equals(tab));
    grants.add(new Grant(workspace, tab, ++generation, now, terms));
    if (!acts) {
      dropHolds(workspace, tab::equals);
    }
  }

  public void end(Grant grant) {
    if (grants.remove(grant)) {
      dropHolds(grant.workspace(), grant.tab()::equals);
    }
  }

  /** Records a tab as the workspace's own, or as abandoned if that has been deleted meanwhile. */
  public void own(Workspace workspace, String tab) {
    assign(owners, workspace, tab);
  }

  /** As {@link #own}, for a browser context. */
  public void ownContext(Workspace workspace, String context) {
    assign(contexts, workspace, context);
  }

  /** Drops all that is on record about a tab or a context that has gone. */
  public void forget(String id) {
    owners.remove(id);
    contexts.remove(id);
    abandoned.remove(id);
    grants.removeIf(grant -> grant.tab().equals(id));
    holds.removeIf(hold -> hold.tab().equals(id));
  }

  public void pause(String tab) {
    if (rights().hold(tab, Hold.Kind.PAUSE).isEmpty()) {
      put(new Hold(Hold.Kind.PAUSE, tab, "", now, Long.MAX_VALUE, null));
    }
  }

  public void release(String tab, Hold.Kind kind) {
    holds.removeIf(hold -> hold.tab().equals(tab) && hold.kind() == kind);
  }

  void put(Hold hold) {
    release(hold.tab(), hold.kind());
    holds.add(hold);
  }

  void touch(String workspace) {
    workspaces.computeIfPresent(workspace, (_, found) -> found.usedNow());
  }

  private void assign(Map<String, String> owned, Workspace workspace, String id) {
    Workspace present = workspaces.get(workspace.name());
    if (present != null && present.generation() == workspace.generation()) {
      owned.put(id, workspace.name());
    } else {
      abandoned.put(id, now);
    }
  }

  private void remove(Workspace workspace) {
    String name = workspace.name();
    Rights before = rights();
    List<String> tabs = before.tabsOf(name);
    List<String> unwanted =
        tabs.stream().filter(tab -> before.hold(tab, Hold.Kind.PAUSE).isEmpty()).toList();
    unwanted.forEach(tab -> abandoned.put(tab, now));
    contexts.forEach(
        (context, owner) -> {
          // To dispose of a context is to close all its tabs.
          if (owner.equals(name) && unwanted.size() == tabs.size()) {
            abandoned.put(context, now);
          }
        });
    dropHolds(name, _ -> true);
    owners.values().removeIf(name::equals);
    contexts.values().removeIf(name::equals);
    grants.removeIf(grant -> grant.workspace().equals(name));
    workspaces.remove(name);
  }

  private void dropHolds(String workspace, Predicate<String> tabs) {
    Workspace holder = workspaces.get(workspace);
    holds.removeIf(
        hold -> holder != null && hold.session().equals(holder.session()) && tabs.test(hold.tab()));
  }
}
