package dev.chromecdp.verbs;

import dev.chromecdp.core.Attachments;
import dev.chromecdp.core.Environment;
import dev.chromecdp.core.Failure;
import dev.chromecdp.targeting.Browsers;
import dev.chromecdp.targeting.rights.Authority;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * What the process that runs commands keeps between them.
 *
 * @param services state that plugins keep for as long as the process lives
 * @param lasting whether the process outlives one command, as the daemon does
 * @param address where the process listens for commands, if it does
 */
public record Host(
    Browsers browsers, Attachments services, boolean lasting, @Nullable String address) {
  public Host(boolean lasting) {
    this(new Browsers(), new Attachments(), lasting, null);
  }

  /** The same, for commands that follow one another over its connections. */
  public Host forSteps() {
    return new Host(browsers, services, true, address);
  }

  /** Has every command judged by this authority, in place of the one in its caller's folder. */
  public void govern(Authority authority) {
    authorities().chosen().set(authority);
  }

  /** What decides, for this caller, who may use which tab. */
  public Authority authority(Environment environment) {
    Authority chosen = authorities().chosen().get();
    return chosen != null
        ? chosen
        : authorities()
            .byFolder()
            .computeIfAbsent(environment.stateFolder(), _ -> Authority.onDisk(environment));
  }

  private record Authorities(AtomicReference<Authority> chosen, Map<Path, Authority> byFolder) {}

  private Authorities authorities() {
    return services.get(
        Authorities.class,
        () -> new Authorities(new AtomicReference<>(), new ConcurrentHashMap<>()));
  }

  /** Refuses to set up something, such as "a route", that would end along with the command. */
  public void requireLasting(String what) {
    if (!lasting) {
      throw Failure.usage(
          what + " ends with the connection, which --no-daemon closes at once",
          "leave out --no-daemon");
    }
  }
}
