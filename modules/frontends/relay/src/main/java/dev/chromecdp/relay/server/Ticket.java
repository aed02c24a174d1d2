package dev.chromecdp.relay.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.chromecdp.addressing.Spotlight;
import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.policy.Access;
import dev.chromecdp.policy.Policy;
import dev.chromecdp.relay.guard.Ability;
import dev.chromecdp.targeting.Browser;
import dev.chromecdp.targeting.Browsers;
import dev.chromecdp.targeting.CurrentTab;
import dev.chromecdp.targeting.Tab;
import dev.chromecdp.targeting.rights.GrantLevel;
import dev.chromecdp.targeting.rights.Need;
import dev.chromecdp.targeting.rights.Seat;
import dev.chromecdp.transport.Connection;
import dev.chromecdp.transport.Provider;
import dev.chromecdp.transport.Session;
import dev.chromecdp.verbs.Context;
import java.security.MessageDigest;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** What one address of the relay gives: a session's tabs, under its policy and its rights. */
public final class Ticket {
  /** A client hears a tab's traffic unredacted, so a tab that is lent for less is not shown. */
  static final Need HEAR = Need.READ.at(GrantLevel.DEBUG);

  private final String verb;
  private final String path = "/" + UUID.randomUUID() + UUID.randomUUID();
  private final int port;
  private final Browsers browsers;
  private final Seat seat;
  private final Session session;
  private final Browser browser;
  private final Runnable unwatch;

  /** A workspace's tabs. Outside one, those that were named or opened, and their popups. */
  private final Set<String> tabs = new CopyOnWriteArraySet<>();

  private volatile Terms terms;
  private volatile boolean revoked;
  private final AtomicReference<@Nullable Failure> lastRefusal = new AtomicReference<>();

  private record Terms(Settings settings, Map<Access, Policy> policies) {}

  Ticket(Context context, String verb, int port) {
    this.verb = verb;
    this.port = port;
    browsers = context.host().browsers();
    seat = context.seat();
    Browser whole = browsers.get(Provider.of(context.settings()), context::note);
    session = whole.session();
    browser = whole.as(seat);
    terms = terms(context.settings());
    unwatch = browser.watch(isConfined() ? tabs::add : _ -> {}, tabs::remove);
  }

  public String url() {
    return "ws://127.0.0.1:" + port + path;
  }

  /** Lets clients have a tab, if the session may. */
  public void add(String tab) {
    if (browser.tab(tab).isPresent()) {
      tabs.add(tab);
    }
  }

  public List<String> tabs() {
    return tabs.stream().filter(tab -> allows(() -> browser.require(tab, HEAR))).toList();
  }

  public Browser browser() {
    return browser;
  }

  public Tab attach(String tab, Deadline deadline) {
    require(Ability.NOTHING, tab);
    return browser.attach(tab, terms.settings(), deadline);
  }

  /** The latest refusal of a client's command since this was last asked. */
  public Optional<Failure> takeRefusal() {
    return Optional.ofNullable(lastRefusal.getAndSet(null)).map(Failure::copy);
  }

  /** Refuses a command if the policy denies what the relay is made of. */
  public static void requirePermitted(Policy policy) {
    policy.requireAlso("eval");
    policy.requireAlso("raw");
  }

  /** That of the browser itself, which reaches every tab. */
  Session session() {
    return session;
  }

  Policy policy(Access access) {
    return requireNonNull(terms.policies().get(access));
  }

  boolean has(String tab) {
    return tabs.contains(tab);
  }

  boolean isConfined() {
    return seat.workspace().isPresent();
  }

  /** Refuses every command once the ticket has ended, or the policy no longer lets it be. */
  void requireValid() {
    if (revoked) {
      throw Failure.usage("the relay was closed", "chrome-cdp relay gives a new address");
    } else if (session.ended()) {
      throw Connection.closed();
    }
    seat.requirePresent();
    policy(Access.READ).requireVerb();
    requirePermitted(policy(Access.READ));
  }

  void require(Ability ability) {
    ability.verbs().forEach(policy(ability.access())::requireAlso);
    seat.require(ability.access());
  }

  void require(Ability ability, String tab) {
    if (!has(tab)) {
      throw new Failure(
          ErrorCode.TARGET_NOT_FOUND,
          "the session has no such tab",
          "open a page, or name the tab with chrome-cdp relay --target");
    }
    require(ability);
    var _ = browser.require(tab, ability.access() == Access.META ? HEAR : ability.need());
  }

  static boolean allows(Runnable check) {
    try {
      check.run();
      return true;
    } catch (Failure _) {
      return false;
    }
  }

  boolean opens(String asked) {
    return MessageDigest.isEqual(path.getBytes(UTF_8), asked.getBytes(UTF_8)) && isValid();
  }

  boolean isValid() {
    refresh();
    return allows(this::requireValid);
  }

  /** Takes up the flags of the latest command, whose bounds are the same. */
  synchronized void renew(Settings settings) {
    terms = terms(settings);
  }

  /** Takes up a change to the config file. */
  synchronized void refresh() {
    Settings now = terms.settings().reread();
    if (!now.file().equals(terms.settings().file())) {
      terms = terms(now);
    }
  }

  /** Shows input to a person who has asked to see it. */
  void spotlight(Tab tab, Request input) {
    if (terms.settings().get(Setting.SHOW_POINTER)) {
      Spotlight.announce(tab, new CurrentTab(terms.settings()).session());
      if (input.method().equals("Input.dispatchMouseEvent")) {
        Spotlight.point(tab, input.parameters());
      }
    }
  }

  void refused(Failure failure) {
    lastRefusal.set(failure);
  }

  void revoke() {
    revoked = true;
    unwatch.run();
  }

  /** A user's client keeps the daemon from ending as idle, and our own script host does not. */
  Runnable keepDaemon() {
    return verb.equals("relay") ? browsers.hold() : () -> {};
  }

  private Terms terms(Settings settings) {
    Map<Access, Policy> policies = new EnumMap<>(Access.class);
    for (Access access : Access.values()) {
      policies.put(access, new Policy(settings, verb, access, _ -> false));
    }
    return new Terms(settings, policies);
  }
}
