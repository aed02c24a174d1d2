package dev.chromecdp.verbs.pipeline;

import static java.util.Objects.requireNonNull;

import dev.chromecdp.core.Environment;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Spelling;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.By;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.policy.Access;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Host;
import dev.chromecdp.verbs.Place;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A command that has been read and checked, and can be run once. */
public final class Call {
  private final long began = System.nanoTime();
  private final Registry registry;
  private final Host host;
  private final Invocation invocation;
  private final Environment environment;
  private Map<String, List<String>> flags;
  private @Nullable Settings settings;
  private Registry.@Nullable Entry entry;
  private String command = "";
  private Verb verb;
  private boolean mistaken;

  /** A command whose outcome is known once it has been read: help, or a mistake. */
  private record Settled(Supplier<Result> outcome) implements Verb {
    @Override
    public Place place() {
      return Place.ANYWHERE;
    }

    @Override
    public Result run(Context context) {
      return outcome.get();
    }
  }

  Call(Registry registry, Host host, Invocation invocation) {
    this.registry = registry;
    this.host = host;
    this.invocation = invocation;
    environment = invocation.environment();
    Words words = Words.split(withoutShorthand(invocation.arguments()), registry);
    flags = words.flags();
    try {
      verb = read(words, registry);
    } catch (Failure failure) {
      mistaken = true;
      command = failure instanceof Misspoken ? "" : command;
      verb =
          new Settled(
              () -> {
                throw failure;
              });
    }
  }

  /** Where the command must run. */
  public Place place() {
    return verb.place() == Place.DAEMON && settings().get(Setting.NO_DAEMON)
        ? Place.CALLER
        : verb.place();
  }

  public Reply run() {
    Rendering rendering = new Rendering(settings(), command, began, invocation);
    settings().warnings().forEach(warning -> rendering.note("warning: " + warning));
    try {
      if (verb instanceof Settled settled) {
        return rendering.success(settled.outcome().get(), null);
      }
      try (Running running =
          new Running(host, settings(), requireNonNull(entry).name(), access(), rendering)) {
        running
            .policy()
            .warnings(registry::isVerbOrGroup)
            .forEach(warning -> rendering.note("warning: " + warning));
        running.policy().requireVerb();
        return rendering.success(verb.run(running), running.reported());
      }
    } catch (Failure failure) {
      return rendering.failure(failure);
    } catch (RuntimeException | StackOverflowError | OutOfMemoryError fault) {
      System.getLogger(Call.class.getName())
          .log(System.Logger.Level.ERROR, command + " failed", fault);
      return rendering.failure(
          new Failure(
              ErrorCode.GENERIC,
              "internal error: " + fault,
              "read the page before you run it again, and please report this"));
    }
  }

  /** The reply for a command that a front end could not run, or whose outcome it lost. */
  public Reply fail(Failure failure) {
    return new Rendering(settings(), command, began, invocation).failure(failure);
  }

  /**
   * Gets ready for the next call of this verb. A lasting front end calls it once it has replied.
   */
  public void prepareNext() {
    if (entry != null) {
      entry.prepareSpare();
    }
  }

  private Verb read(Words words, Registry registry) {
    entry = registry.find(words.path()).orElse(null);
    command = Words.top(entry == null ? words.path() : entry.name());
    if (entry == null) {
      return withoutVerb(words, registry);
    }
    Registry.Entry named = entry;
    Grammar grammar = named.grammar();
    Grammar.Parsed parsed = grammar.parse(words.rest());
    flags = parsed.flags();
    if (parsed.help()) {
      return new Settled(() -> Help.verb(named, grammar.parser()));
    }
    for (Setting<?> setting : Setting.flagged()) {
      command =
          setting.equals(Setting.ENDPOINT) || setting.equals(Setting.SESSION)
              ? named.name()
              : Words.top(named.name());
      var _ = settings().flag(setting);
    }
    grammar.verb().validate(settings());
    if (grammar.verb().streams() && invocation.live() == null) {
      throw Failure.usage(
          "%s cannot stream here, where each command gives one result".formatted(named.name()),
          "leave out --follow, or run it as a command of its own");
    }
    return grammar.verb();
  }

  private static Verb withoutVerb(Words words, Registry registry) {
    String path = words.path();
    String word = words.stranger();
    if (word == null && (path.isEmpty() || !Collections.disjoint(words.rest(), Grammar.HELP))) {
      return new Settled(() -> Help.overview(registry, path));
    }
    List<String> known =
        registry.under(path).stream()
            .map(entry -> Words.top(entry.name().substring(path.length()).strip()))
            .distinct()
            .toList();
    if (!path.isEmpty()) {
      String choices = "choose one of " + String.join(", ", known);
      throw word == null
          ? Failure.usage(path + " needs a subcommand", choices)
          : Failure.usage(
              "%s has no subcommand %s".formatted(path, Text.mention(word)),
              Spelling.suggest(word, known, choices));
    }
    throw requireNonNull(word).startsWith("-")
        ? new Misspoken(
            "there is no global flag " + Text.mention(word),
            Spelling.suggest(
                word,
                Setting.flagged().stream().map(Setting::flag).toList(),
                "put a verb's own flags after the verb"))
        : new Misspoken(
            "there is no verb " + Text.mention(word),
            Spelling.suggest(word, known, "chrome-cdp --help lists the verbs"));
  }

  private static List<String> withoutShorthand(List<String> arguments) {
    return switch (arguments.isEmpty() ? "" : arguments.getFirst()) {
      case "help" -> Stream.concat(arguments.stream().skip(1), Stream.of("--help")).toList();
      case "--version" -> Stream.concat(Stream.of("version"), arguments.stream().skip(1)).toList();
      default -> arguments;
    };
  }

  /** Whether the command was refused as it was read. */
  public boolean isMistaken() {
    return mistaken;
  }

  /**
   * The policy class. A selector that is itself a script makes any verb that takes one a script.
   */
  public Access access() {
    boolean addresses = verb.access() == Access.READ || verb.access() == Access.ACT;
    return addresses && settings().get(Setting.BY) == By.JSPATH ? Access.SCRIPT : verb.access();
  }

  private Settings settings() {
    if (settings == null) {
      settings = new Settings(environment, flags);
    }
    return settings;
  }
}
