package dev.chromecdp.verbs.pipeline;

import dev.chromecdp.core.Environment;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.targeting.Bay;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Host;
import dev.chromecdp.verbs.Misspoken;
import dev.chromecdp.verbs.Place;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Step;
import dev.chromecdp.verbs.Verb;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a command's words mean: its verb, filled in and checked, and its settings. */
final class Reading {
  private final Invocation invocation;
  private final Environment environment;
  private final @Nullable Inheritance inheritance;
  private final Host host;
  private final Registry registry;
  private Map<String, List<String>> flags;
  private @Nullable Settings settings;
  private Registry.@Nullable Entry entry;
  private String command = "";
  private Verb verb;
  private @Nullable Failure mistake;
  private @Nullable Expecting expecting;
  private @Nullable Grammar used;

  /** A command whose outcome is known once it has been read: help, or a mistake. */
  record Settled(Supplier<Result> outcome) implements Verb {
    @Override
    public Place place() {
      return Place.ANYWHERE;
    }

    @Override
    public Result run(Context context) {
      return outcome.get();
    }
  }

  /** {@code inheritance} is null unless another command runs this one. */
  Reading(Registry known, Host host, Invocation invocation, @Nullable Inheritance inheritance) {
    this.inheritance = inheritance;
    this.host = host;
    this.invocation = invocation;
    environment = invocation.environment();
    List<String> arguments = withoutShorthand(invocation);
    Words words = Words.split(arguments, known);
    // No plugin can change what a built-in verb's words mean, so those never look at the folder.
    if (known.find(words.path()).isPresent()) {
      registry = known;
    } else {
      registry = known.withPlugins(environment);
      words = Words.split(arguments, registry);
    }
    flags = words.flags();
    try {
      verb = read(words);
    } catch (Failure failure) {
      mistake = failure;
      command = failure instanceof Misspoken ? "" : command;
      verb =
          new Settled(
              () -> {
                throw failure;
              });
    }
  }

  Verb verb() {
    return verb;
  }

  /** Null if the words name no verb. */
  Registry.@Nullable Entry entry() {
    return entry;
  }

  /** The envelope's {@code command}. */
  String command() {
    return command;
  }

  /** The built-in verbs, with the caller's plugins if the words needed those. */
  Registry registry() {
    return registry;
  }

  Optional<Failure> mistake() {
    return Optional.ofNullable(mistake);
  }

  /** As {@link Step#mistakeWith}. */
  Optional<Failure> mistakeWith(List<String> arguments) {
    Registry.Entry named = entry;
    if (named == null) {
      return mistake();
    }
    // A third party's verb may keep what it has worked out from its first arguments.
    Grammar grammar = used == null || named.plugin().isPresent() ? named.grammar() : used;
    try {
      var _ = Faults.contain(named, () -> parse(named, grammar, Words.split(arguments, registry)));
      return Optional.empty();
    } catch (Failure failure) {
      return Optional.of(failure);
    }
  }

  Settings settings() {
    if (settings == null) {
      settings = new Settings(environment, flags);
    }
    return settings;
  }

  /** A command that this one runs. */
  Call step(List<String> arguments, Map<String, String> variables, @Nullable Bay bay) {
    // Workers' steps interleave, so the session's journal could not replay them.
    Environment own = bay == null ? environment : environment.with(Environment.UNRECORDED);
    return new Call(
        registry,
        host.forSteps(),
        new Invocation(arguments, own.with(variables), invocation.notes()),
        new Inheritance(flags, bay, caller()));
  }

  /** The same, among the tabs that this one has. */
  Call step(List<String> arguments, Map<String, String> variables) {
    return step(arguments, variables, inheritance == null ? null : inheritance.bay());
  }

  /** Runs the verb, and then what {@code --expect} asks for. */
  Result work(Context context) {
    return expecting == null ? verb.run(context) : expecting.run(context);
  }

  /** Whoever gave the outermost command, if they can be asked things. */
  @Nullable Live caller() {
    return inheritance == null ? invocation.live() : inheritance.caller();
  }

  private Verb read(Words words) {
    entry = registry.find(words.path()).orElse(null);
    command = Words.top(entry == null ? words.path() : entry.name());
    if (entry == null) {
      if (Verbless.wantsHelp(words)) {
        return new Settled(() -> Help.overview(registry, words.path()));
      }
      Failure unknown = Verbless.mistake(words, registry);
      throw registry.skipped().isEmpty()
          ? unknown
          : unknown.with("skipped_plugins", registry.skipped());
    }
    Registry.Entry named = entry;
    return Faults.contain(named, () -> parse(named, named.grammar(), words));
  }

  private Verb parse(Registry.Entry named, Grammar grammar, Words words) {
    used = grammar;
    Grammar.Parsed parsed = grammar.parse(words.rest());
    Map<String, List<String>> given =
        inheritance == null ? parsed.flags() : inheritance.under(parsed.flags());
    if (!given.equals(flags)) {
      flags = given;
      settings = null;
    }
    if (parsed.help()) {
      return new Settled(() -> Help.verb(named, grammar.parser()));
    }
    for (Setting<?> setting : Setting.flagged()) {
      if (!flags.containsKey(setting.key())) {
        continue;
      }
      command =
          setting.key().equals(Setting.ENDPOINT.key())
                  || setting.key().equals(Setting.SESSION.key())
              ? named.name()
              : Words.top(named.name());
      var _ = settings().flag(setting);
    }
    command = Words.top(named.name());
    if (inheritance != null) {
      Inheritance.admit(named.name(), grammar);
    }
    Admission.require(named.name(), grammar, environment.bounds());
    grammar.verb().validate(settings());
    if (grammar.verb().streams() && invocation.live() == null) {
      throw Admission.cannotStream(named.name());
    }
    if (parsed.expected() != null) {
      expecting = Expecting.of(grammar.verb(), parsed.expected(), this, settings());
    }
    return grammar.verb();
  }

  private static List<String> withoutShorthand(Invocation invocation) {
    List<String> arguments = invocation.arguments();
    if (arguments.isEmpty()
        && invocation.environment().isTerminal(0)
        && invocation.environment().isTerminal(1)) {
      return List.of("repl");
    }
    return switch (arguments.isEmpty() ? "" : arguments.getFirst()) {
      case "help" -> Stream.concat(arguments.stream().skip(1), Stream.of("--help")).toList();
      case "--version" -> Stream.concat(Stream.of("version"), arguments.stream().skip(1)).toList();
      default -> arguments;
    };
  }
}
