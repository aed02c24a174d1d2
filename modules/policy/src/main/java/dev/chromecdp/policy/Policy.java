package dev.chromecdp.policy;

import dev.chromecdp.core.Bounds;
import dev.chromecdp.core.Environment;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.core.settings.Settings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The policy as it binds one command: its verb, its class, and the flags that it was given. */
public final class Policy {
  private final Settings settings;
  private final String verb;
  private final Access access;
  private final Rules rules;
  private final @Nullable String unreadable;
  private final List<OriginPattern> allow;
  private final Bounds bounds;
  private final boolean off;
  private final boolean active;
  private final Predicate<String> confirm;
  private final Set<Origin> approved = ConcurrentHashMap.newKeySet();
  private final Audit audit;

  /** A command asks of the same address at each of its steps. */
  private volatile Map.Entry<String, Optional<Origin>> lastOrigin = Map.entry("", Optional.empty());

  /** {@code confirm} asks the person, under {@code on_violation = "prompt"}. */
  public Policy(Settings settings, String verb, Access access, Predicate<String> confirm) {
    this.confirm = confirm;
    this.settings = settings;
    this.verb = verb;
    this.access = access;
    Rules read = Rules.NONE;
    String problem = null;
    try {
      read = Rules.of(settings.file());
    } catch (IllegalArgumentException e) {
      problem = e.getMessage();
    }
    rules = read;
    unreadable = problem;
    audit = new Audit(settings, verb, rules.auditLog());
    List<OriginPattern> flagged = allowFlags(settings);
    allow = flagged.isEmpty() ? rules.allow() : flagged;
    bounds = settings.environment().bounds();
    off = settings.get(Setting.POLICY_OFF) && !bounds.apply();
    active = !off && (rules.enabled() || !flagged.isEmpty() || unreadable != null);
  }

  /** Whether anything is enforced. When it is not, origins need not be looked up. */
  public boolean active() {
    return active;
  }

  /**
   * What the user should be told of the policy. {@code isVerb} knows the verbs that are installed.
   */
  public List<String> warnings(Predicate<String> isVerb) {
    return off
        ? List.of("--policy-off: the policy is not enforced for this command")
        : rules.verbsDenied().stream()
            .filter(isVerb.negate())
            .map(
                name ->
                    "verbs_denied has %s, which is no verb's name and so denies nothing"
                        .formatted(Text.mention(name)))
            .toList();
  }

  /** Refuses a verb that may not run anywhere. */
  public void requireVerb() {
    if (off) {
      audit.log("", "bypassed", "--policy-off");
    } else if (unreadable != null && access != Access.META) {
      throw audit.unreadable(unreadable);
    }
    if (bounds.apply() && !hasAllowList()) {
      throw audit.refusal(
          "an assistant needs an allow-list, and the policy has none", "", "allow: missing");
    }
    requireAlso(verb);
    if (access == Access.SCRIPT) {
      requireAlso("eval");
    }
  }

  /** Whether there is any origin on which something is refused. */
  public boolean boundsOrigins() {
    return active && !(allow.isEmpty() && rules.deny().isEmpty() && rules.readOnly().isEmpty());
  }

  /** Whether only some origins may be used. */
  public boolean hasAllowList() {
    return active && !allow.isEmpty();
  }

  /** Why the {@code [policy]} table cannot be read, if it cannot. */
  public Optional<String> problem() {
    return Optional.ofNullable(unreadable);
  }

  /** Whether a verb of this name and class is refused on every origin. */
  public boolean denies(String name, Access kind) {
    return denial(name).isPresent() || (kind == Access.SCRIPT && denial("eval").isPresent());
  }

  /** Whether the tab may be closed. The person may close any, an assistant only what it may see. */
  public boolean mayClose(String url) {
    return !bounds.apply() || reveals(url);
  }

  /** Refuses a page that this command may not touch. */
  public void requirePage(String url) {
    if (access == Access.NAVIGATE || access == Access.SCRIPT) {
      requireUnconfined(
          () -> !Addresses.isWebPage(url), "the browser's own pages are for the person");
    }
    if (!active) {
      return;
    }
    Optional<String> site = originOf(url).map(Origin::authority);
    String origin = site.orElseGet(() -> Addresses.scheme(url) + "(unparseable)");
    Optional<String> rule = objection(url, access);
    if (rule.isPresent() && isApproved(url, rule.get())) {
      audit.log(origin, "approved", rule.get());
    } else if (rule.isPresent()) {
      throw audit.refusal(
          "origin %s is not permitted by policy"
              .formatted(site.orElseGet(() -> Addresses.kindOf(url))),
          origin,
          rule.get());
    }
    if (rules.auditAll()) {
      audit.log(origin, "allowed", "");
    }
  }

  /**
   * The person may let one command past {@code allow} or {@code read_only}, but never past {@code
   * deny}.
   */
  private boolean isApproved(String url, String rule) {
    return rules.prompts()
        && (rule.startsWith("allow") || rule.startsWith("read_only"))
        && originOf(url)
            .filter(
                origin ->
                    confirm.test(
                        "the policy refuses %s on %s (%s). Allow it this once?"
                            .formatted(verb, origin, rule)))
            .map(approved::add)
            .isPresent();
  }

  /** Whether this command may touch the page. */
  public boolean admits(String url) {
    return !active || objection(url, access).isEmpty();
  }

  /** Whether the title and the whole address of the page may be shown. */
  public boolean reveals(String url) {
    return !active || objection(url, Access.READ).isEmpty();
  }

  /** Refuses an act on the whole browser, which no workspace or list of origins can cover. */
  public void requireBrowser() {
    requireUnconfined(() -> true, "this " + verb + " would reach the whole browser");
    if (boundsOrigins()) {
      throw audit.refusal(
          verb + " affects the whole browser, and the policy bounds origins",
          "(browser)",
          "browser-level");
    }
  }

  /** Refuses a file outside {@code upload_roots}. No flag lifts this. */
  public void requireUpload(Path realPath) {
    if (unreadable != null) {
      throw audit.unreadable(unreadable);
    }
    if (rules.enabled()
        && !rules.uploadRoots().isEmpty()
        && uploadRoots().stream().noneMatch(root -> holds(root, realPath))) {
      throw audit.refusal(
          realPath + " is outside the folders that the policy allows uploads from",
          "",
          "upload_roots");
    }
    bounds.requireReachable(realPath);
  }

  /** No flag lifts this. */
  private void requireUnconfined(BooleanSupplier reachesFurther, String cause) {
    if (settings.given(Setting.WORKSPACE).isPresent() && reachesFurther.getAsBoolean()) {
      throw audit.refusal(
          cause + ", and a workspace has only its own tabs", "(browser)", "workspace");
    }
  }

  public List<Path> uploadRoots() {
    Environment home =
        new Environment(settings.environment().home(), settings.environment().variables());
    return rules.enabled() ? rules.uploadRoots().stream().map(home::locate).toList() : List.of();
  }

  private static boolean holds(Path root, Path file) {
    try {
      return file.startsWith(root.toRealPath());
    } catch (IOException _) {
      return false;
    }
  }

  private Optional<Origin> originOf(String url) {
    var last = lastOrigin;
    if (!last.getKey().equals(url)) {
      last = Map.entry(url, Origin.of(url));
      lastOrigin = last;
    }
    return last.getValue();
  }

  /** The rule that forbids this kind of access to the page. */
  private Optional<String> objection(String url, Access kind) {
    Origin origin = originOf(url).orElse(null);
    if (unreadable != null || origin == null) {
      return Optional.of(unreadable != null ? "unreadable policy" : "no identifiable origin");
    }
    if (approved.contains(origin)) {
      return Optional.empty();
    }
    boolean acts = kind == Access.ACT || kind == Access.SCRIPT;
    return rules.deny().stream()
        .filter(pattern -> pattern.forbids(origin))
        .map(pattern -> "deny: " + pattern.text())
        .findFirst()
        .or(
            () ->
                allow.isEmpty() || allow.stream().anyMatch(pattern -> pattern.matches(origin))
                    ? Optional.empty()
                    : Optional.of("allow: no match"))
        .or(
            () ->
                rules.readOnly().stream()
                    .filter(pattern -> acts && pattern.matches(origin))
                    .map(pattern -> "read_only: " + pattern.text())
                    .findFirst());
  }

  /** Refuses a command that would do what a denied verb does. */
  public void requireAlso(String name) {
    Optional<String> rule = denial(name);
    if (rule.isPresent()) {
      throw audit.refusal(
          name.equals(verb)
              ? verb + " is not permitted by policy"
              : "%s would %s, and the policy denies %s"
                  .formatted(
                      verb, name.equals("eval") ? "run script" : "do what " + name + " does", name),
          "",
          rule.get());
    }
  }

  private Optional<String> denial(String name) {
    for (String denied : rules.verbsDenied()) {
      if (active && (name + " ").startsWith(denied + " ")) {
        return Optional.of("verbs_denied: " + denied);
      }
    }
    return !bounds.scripts() && (name.equals("eval") || name.equals("raw"))
        ? Optional.of("verbs_denied: %s, without mcp --allow-eval".formatted(name))
        : Optional.empty();
  }

  private static List<OriginPattern> allowFlags(Settings settings) {
    try {
      return settings.everyFlag(Setting.ALLOW).stream().map(OriginPattern::parse).toList();
    } catch (IllegalArgumentException e) {
      throw Failure.usage(
          "--allow " + e.getMessage(),
          "write it like example.com, *.example.com or localhost:3000");
    }
  }
}
