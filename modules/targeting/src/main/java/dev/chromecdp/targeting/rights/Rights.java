package dev.chromecdp.targeting.rights;

import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Text;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Who may do what, at one moment. It is all that a {@link RightsStore} keeps. Chrome's ids are
 * unique among all browsers, so one serves for every browser.
 *
 * @param generation the highest that has been given out
 * @param owners the workspace of each tab that one opened
 * @param contexts the workspace of each browser context that was made for one
 * @param abandoned the tabs and contexts of deleted workspaces that are yet to be closed, with the
 *     time of the deletion
 */
public record Rights(
    long generation,
    Map<String, Workspace> workspaces,
    Map<String, String> owners,
    Map<String, String> contexts,
    List<Grant> grants,
    List<Hold> holds,
    Map<String, Long> abandoned) {
  public static final Rights NONE =
      new Rights(0, Map.of(), Map.of(), Map.of(), List.of(), List.of(), Map.of());

  public Rights {
    workspaces = Map.copyOf(workspaces);
    owners = Map.copyOf(owners);
    contexts = Map.copyOf(contexts);
    grants = List.copyOf(grants);
    holds = List.copyOf(holds);
    abandoned = Map.copyOf(abandoned);
  }

  public Optional<Workspace> workspace(String name) {
    return Optional.ofNullable(workspaces.get(name)).filter(workspace -> !workspace.lapsed());
  }

  /** Fails with a usage error if there is none. */
  public Workspace named(String name) {
    return workspace(name).orElseThrow(() -> unknown(name));
  }

  public Stream<Workspace> all() {
    return workspaces.values().stream()
        .filter(workspace -> !workspace.lapsed())
        .sorted(Comparator.comparing(Workspace::name));
  }

  public List<String> tabsOf(String workspace) {
    return owners.keySet().stream()
        .filter(tab -> workspace.equals(owners.get(tab)))
        .sorted()
        .toList();
  }

  public Stream<Grant> grantsTo(String workspace) {
    return grants.stream().filter(grant -> grant.workspace().equals(workspace) && !grant.lapsed());
  }

  public Optional<Grant> grant(String workspace, String tab) {
    return grantsTo(workspace).filter(grant -> grant.tab().equals(tab)).findFirst();
  }

  public Stream<Hold> holdsOn(String tab) {
    return holds.stream()
        .filter(hold -> hold.tab().equals(tab) && !hold.lapsed())
        .sorted(Comparator.comparing(Hold::kind));
  }

  public Optional<Hold> hold(String tab, Hold.Kind kind) {
    return holdsOn(tab).filter(hold -> hold.kind() == kind).findFirst();
  }

  /** Whether anything is on record about the tab. */
  public boolean mentions(String tab) {
    return owners.containsKey(tab)
        || abandoned.containsKey(tab)
        || grants.stream().anyMatch(grant -> grant.tab().equals(tab))
        || holds.stream().anyMatch(hold -> hold.tab().equals(tab));
  }

  /** Whether a workspace has gone unused for too long, and is yet to be deleted. */
  public boolean overdue() {
    return workspaces.values().stream().anyMatch(Workspace::lapsed);
  }

  static Failure unknown(String name) {
    return Failure.usage(
        "there is no workspace %s; one that goes unused for 24 hours is deleted"
            .formatted(Text.mention(name)),
        "make it with chrome-cdp workspace new <name>, from outside any workspace");
  }
}
