package dev.chromecdp.verbs.pipeline;

import static java.util.Objects.requireNonNull;

import dev.chromecdp.core.Environment;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Masking;
import dev.chromecdp.core.settings.By;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.policy.Access;
import dev.chromecdp.targeting.rights.GrantLevel;
import dev.chromecdp.targeting.rights.Need;
import dev.chromecdp.verbs.Ending;
import dev.chromecdp.verbs.Host;
import dev.chromecdp.verbs.Place;
import dev.chromecdp.verbs.Step;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ForkJoinPool;
import org.jspecify.annotations.Nullable;

/** A command that has been read and checked, and can be run once. */
public final class Call implements Step {
  private long began = System.nanoTime();
  private final @Nullable Inheritance inheritance;
  private final Host host;
  private final Invocation invocation;
  private final Environment environment;
  private final Reading reading;
  private final Registry.@Nullable Entry entry;

  /** {@code inheritance} is null unless another command runs this one. */
  Call(Registry known, Host host, Invocation invocation, @Nullable Inheritance inheritance) {
    this.inheritance = inheritance;
    this.host = host;
    this.invocation = invocation;
    environment = invocation.environment();
    Masking.addAll(environment);
    reading = new Reading(known, host, invocation, inheritance);
    entry = reading.entry();
  }

  /** Where the command must run. */
  public Place place() {
    return reading.verb().place() == Place.DAEMON && reading.settings().get(Setting.NO_DAEMON)
        ? Place.CALLER
        : reading.verb().place();
  }

  public Reply run() {
    Rendering rendering = rendering();
    reading.settings().warnings().forEach(warning -> rendering.note("warning: " + warning));
    if (mistake().isEmpty()) {
      reading.registry().skipped().forEach(plugin -> rendering.note("warning: " + plugin.line()));
    }
    Ending ending = settle(rendering);
    try {
      // A result's forms are the verb's own code too.
      return entry == null
          ? rendering.reply(ending)
          : Faults.contain(entry, () -> rendering.reply(ending));
    } catch (Failure failure) {
      return fail(failure);
    }
  }

  @Override
  public Ending settle() {
    began = System.nanoTime();
    if (entry != null) {
      // The next step is often the same verb, and this one mostly waits for the browser.
      ForkJoinPool.commonPool().execute(this::prepareNext);
    }
    return settle(rendering());
  }

  /** The reply for a command that a front end could not run, or whose outcome it lost. */
  public Reply fail(Failure failure) {
    Rendering rendering = rendering();
    return rendering.reply(rendering.ending(failure));
  }

  private Ending settle(Rendering rendering) {
    try {
      if (reading.verb() instanceof Reading.Settled settled) {
        return rendering.ending(settled.outcome().get(), null);
      }
      return Faults.contain(requireNonNull(entry), () -> perform(rendering));
    } catch (Failure failure) {
      return rendering.ending(failure);
    }
  }

  private Ending perform(Rendering rendering) {
    try (Running running =
        new Running(
            this,
            host,
            reading.settings(),
            rendering,
            inheritance == null ? null : inheritance.bay())) {
      if (inheritance == null) {
        running
            .policy()
            .warnings(
                name -> reading.registry().isVerbOrGroup(name) || registry().isVerbOrGroup(name))
            .forEach(warning -> rendering.note("warning: " + warning));
      }
      return environment
          .bounds()
          .around(() -> running.run(requireNonNull(entry), invocation.arguments()));
    }
  }

  Reading reading() {
    return reading;
  }

  /** With the caller's plugins. */
  Registry registry() {
    return reading.registry().withPlugins(environment);
  }

  private Rendering rendering() {
    return new Rendering(reading.settings(), reading.command(), began, invocation);
  }

  /** What need not hold up the reply. The daemon calls it once it has sent that. */
  public void tidy() {
    Listeners.of(host).catchUp();
    prepareNext();
  }

  boolean isTidiedAfter() {
    return inheritance == null && host.address() != null;
  }

  /** Gets ready for the next call of this verb. */
  private void prepareNext() {
    if (entry != null) {
      entry.prepareSpare();
    }
  }

  @Override
  public String verb() {
    return entry == null ? "" : entry.name();
  }

  @Override
  public Optional<Failure> mistake() {
    return reading.mistake();
  }

  @Override
  public Optional<Failure> mistakeWith(List<String> arguments) {
    return reading.mistakeWith(arguments);
  }

  /** A selector that is itself a script makes any verb that takes one a script. */
  @Override
  public Access access() {
    boolean addresses =
        reading.verb().access() == Access.READ || reading.verb().access() == Access.ACT;
    return addresses && reading.settings().get(Setting.BY) == By.JSPATH
        ? Access.SCRIPT
        : reading.verb().access();
  }

  Need need() {
    Need need = reading.verb().need(Need.of(access()));
    return access() == Access.SCRIPT && !need.level().includes(GrantLevel.DEBUG)
        ? Need.SCRIPT
        : need;
  }
}
