package dev.chromecdp.verbs.pipeline;

import dev.chromecdp.addressing.Boundary;
import dev.chromecdp.addressing.Candidate;
import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.Spotlight;
import dev.chromecdp.capture.Picture;
import dev.chromecdp.capture.Ring;
import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Redaction;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.policy.Access;
import dev.chromecdp.policy.Addresses;
import dev.chromecdp.policy.Policy;
import dev.chromecdp.targeting.Bay;
import dev.chromecdp.targeting.Browser;
import dev.chromecdp.targeting.CurrentTab;
import dev.chromecdp.targeting.Tab;
import dev.chromecdp.targeting.TabInfo;
import dev.chromecdp.targeting.rights.Need;
import dev.chromecdp.targeting.rights.Seat;
import dev.chromecdp.transport.Provider;
import dev.chromecdp.verbs.CommandListener;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Ending;
import dev.chromecdp.verbs.Host;
import dev.chromecdp.verbs.Place;
import dev.chromecdp.verbs.PluginInfo;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Step;
import dev.chromecdp.verbs.Verb;
import dev.chromecdp.verbs.VerbInfo;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The context of one running command, and the place where the policy meets its tab. */
final class Running implements Context, AutoCloseable {
  private final Call call;
  private final Host host;
  private final Settings settings;
  private final Policy policy;
  private final Access access;
  private final Rendering rendering;
  private final Passes passes;
  private final @Nullable Bay bay;
  private Deadline deadline;
  private @Nullable Seat seat;
  private @Nullable Browser browser;
  private @Nullable Tab tab;
  private @Nullable Page page;
  private String url = "";

  /** The envelope's {@code target}: the command's tab as it was before, if it had one. */
  private @Nullable CompletableFuture<TabInfo> before;

  Running(Call call, Host host, Settings settings, Rendering rendering, @Nullable Bay bay) {
    this.bay = bay;
    this.call = call;
    this.host = host;
    this.settings = settings;
    access = call.access();
    passes = new Passes(call.need());
    policy = new Policy(settings, call.verb(), access, this::confirm);
    this.rendering = rendering;
    deadline = Deadline.in(settings.timeout());
  }

  /** Runs the verb if the policy lets it, and tells the listeners how that ended. */
  Ending run(VerbInfo info, List<String> arguments) {
    Verb verb = call.reading().verb();
    Listeners listeners = Listeners.of(host);
    listeners.catchUp();
    Ending ending;
    try {
      if (verb.place() != Place.CALLER) {
        seat().require(access); // A front end may be about to make the workspace that it names.
      }
      if (verb.administers() && seat().workspace().isPresent()) {
        throw Seat.refusal(info.name() + " cannot be run from inside a workspace", "workspace");
      }
      policy.requireVerb();
      Result result =
          passes.during(
              () -> Objects.requireNonNull(call.reading().work(this), "the verb gave no result"));
      ending = rendering.ending(result, before == null ? null : shown(before.join()));
    } catch (Failure failure) {
      ending = rendering.ending(failure);
    }
    // Without a seat there is no session to tell of.
    if (seat != null && seat.present()) {
      List<Candidate> refs = page == null ? List.of() : page.refsUsed();
      var account =
          new CommandListener.Account(info, arguments, access, browser != null, url, refs, ending);
      if (!(call.isTidiedAfter() && listeners.defer(this, account))) {
        listeners.tell(this, account);
      }
    }
    return ending;
  }

  @Override
  public Settings settings() {
    return settings;
  }

  @Override
  public Deadline deadline() {
    return deadline;
  }

  @Override
  public Policy policy() {
    return policy;
  }

  @Override
  public Host host() {
    return host;
  }

  @Override
  public void note(String line) {
    rendering.note(line);
  }

  @Override
  public void progress(String line) {
    rendering.progress(line);
  }

  @Override
  public <T> Result follow(
      Ring<T>.Follower follower, Function<T, Optional<? extends Result>> report) {
    Tab followed = tab();
    // Chrome does not announce every title, and to ask for each item would not keep up.
    TabInfo first = followed.info(deadline);
    Supplier<Optional<TabInfo>> target =
        () -> browser().tab(followed.id()).map(now -> now.url().equals(first.url()) ? first : now);
    Following.run(
        followed,
        follower,
        deadline,
        rendering,
        item ->
            report
                .apply(item)
                .ifPresent(
                    result -> rendering.emit(result, target.get().map(this::shown).orElse(null))));
    return Result.printed(0);
  }

  @Override
  public void print(String line) {
    rendering.print(line);
  }

  @Override
  public Optional<String> readLine() {
    return rendering.readLine();
  }

  @Override
  public Optional<String> readSecret(String prompt) {
    return rendering.readSecret(prompt);
  }

  @Override
  public Optional<String> askModel(String question, Supplier<Picture> picture, Deadline patience) {
    return Optional.ofNullable(call.reading().caller())
        .filter(_ -> environment().variable(Sampling.OFFERED).isPresent())
        .flatMap(caller -> caller.sample(Sampling.of(question, picture.get(), patience)));
  }

  @Override
  public Step step(List<String> arguments, Map<String, String> variables) {
    return call.reading().step(arguments, variables, bay);
  }

  @Override
  public <T> T within(Bay place, Function<Context, T> part) {
    try (Running running = new Running(call, host, settings, rendering, place)) {
      return environment().bounds().around(() -> running.passes.during(() -> part.apply(running)));
    }
  }

  @Override
  public List<VerbInfo> verbs() {
    return List.copyOf(call.registry().entries());
  }

  @Override
  public List<PluginInfo> plugins() {
    return call.registry().plugins();
  }

  @Override
  public Seat seat() {
    if (seat == null) {
      seat = host.authority(settings.environment()).seat(settings);
    }
    return seat;
  }

  @Override
  public Browser browser() {
    if (browser == null) {
      long began = System.nanoTime();
      Provider provider = Provider.of(settings);
      browser =
          (bay == null ? host.browsers().get(provider, this::note) : bay.browser())
              .as(seat(), id -> passes.take(browser(), id));
      deadline = deadline.postponedBy(Duration.ofNanos(System.nanoTime() - began));
      rendering.detail(() -> "browser: " + provider.label());
    }
    return browser;
  }

  @Override
  public void whenGrantEnds(Runnable undo) {
    String id = tab().id();
    if (seat().grant(id).isPresent()) {
      var _ =
          browser()
              .pass(
                  id,
                  Need.SEE,
                  _ -> {
                    var _ = CompletableFuture.runAsync(undo, Thread::startVirtualThread);
                  });
    }
  }

  @Override
  public CurrentTab currentTab() {
    return bay == null ? new CurrentTab(settings) : bay.currentTab(settings);
  }

  @Override
  public TabInfo target(@Nullable String spec) {
    TabInfo found = find(spec);
    before = browser().info(found);
    return deadline.await(before, "the browser");
  }

  @Override
  public Tab tab() {
    if (tab == null) {
      TabInfo found = find(null);
      // The envelope's target is asked for now and read at the end, so it costs no round trip.
      before = settings.get(Setting.JSON) ? browser().info(found) : null;
      if (policy.active() && access != Access.META && access != Access.NAVIGATE) {
        policy.requirePage(
            browser()
                .attached(found.id())
                .flatMap(known -> known.frames().origin(known.id()))
                .orElseGet(() -> deadline.await(browser().info(found), "the browser").url()));
      }
      tab = browser().attach(found.id(), settings, deadline);
      if (access != Access.READ && access != Access.META) {
        tab.actedOn(Instant.now());
      }
    }
    return tab;
  }

  @Override
  public Page page() {
    if (page == null) {
      Tab attached = tab();
      if (call.need().changes() && settings.get(Setting.SHOW_POINTER)) {
        Spotlight.announce(attached, currentTab().session());
      }
      page =
          new Page(
              attached,
              deadline,
              settings,
              new Boundary(
                  policy::admits,
                  policy::requirePage,
                  this::shown,
                  id -> browser().tab(id).isPresent(),
                  passes::review));
    }
    return page;
  }

  @Override
  public TabInfo shown(TabInfo info) {
    String title =
        Text.lower(info.url()).contains(Text.lower(info.title())) || info.title().contains("://")
            ? Redaction.url(info.title())
            : info.title();
    return new TabInfo(
        info.id(), policy.reveals(info.url()) ? Text.cut(title, 500) : "", shown(info.url()));
  }

  @Override
  public String shown(String url) {
    return policy.reveals(url) ? Text.cut(Redaction.url(url), 2000) : Addresses.bareOrigin(url);
  }

  @Override
  public void close() {
    if (page != null) {
      page.close();
    }
  }

  private boolean confirm(String question) {
    long began = System.nanoTime();
    boolean yes = rendering.confirm(question);
    deadline = deadline.postponedBy(Duration.ofNanos(System.nanoTime() - began));
    return yes;
  }

  private TabInfo find(@Nullable String spec) {
    TabInfo found = TabChoice.find(this, spec);
    url = found.url();
    passes.take(browser(), found.id());
    rendering.detail(() -> "tab: " + found.id());
    return found;
  }
}
