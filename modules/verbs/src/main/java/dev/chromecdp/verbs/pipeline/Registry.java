package dev.chromecdp.verbs.pipeline;

import static java.util.Objects.requireNonNull;

import dev.chromecdp.core.Environment;
import dev.chromecdp.core.Text;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Place;
import dev.chromecdp.verbs.PluginInfo;
import dev.chromecdp.verbs.Verb;
import dev.chromecdp.verbs.VerbInfo;
import dev.chromecdp.verbs.loading.Refusal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;

/** Verbs by name: the built-in ones, or those together with one caller's plugins. */
public final class Registry {
  private final NavigableMap<String, Entry> entries = new TreeMap<>();
  private final Map<String, Entry> aliases = new HashMap<>();
  private final List<PluginInfo> plugins = new ArrayList<>();

  /** Null once a caller's plugins have been added. */
  private final @Nullable Plugins loader;

  /** A verb's class, and the grammars that fill it in. */
  public static final class Entry implements VerbInfo {
    private final ServiceLoader.Provider<Verb> provider;
    private final Command command;
    private final @Nullable Path plugin;
    private final AtomicReference<@Nullable Grammar> spare = new AtomicReference<>();

    private final AtomicReference<@Nullable CommandSpec> shown = new AtomicReference<>();

    /** {@code plugin} is null for a built-in verb. */
    Entry(ServiceLoader.Provider<Verb> provider, @Nullable Path plugin) {
      this.provider = provider;
      this.plugin = plugin;
      Command annotation = provider.type().getAnnotation(Command.class);
      if (annotation == null) {
        throw Refusal.broken(provider.type().getName() + " has no @Command");
      }
      command = annotation;
    }

    @Override
    public String name() {
      return command.name();
    }

    @Override
    public List<String> aliases() {
      return List.of(command.aliases());
    }

    @Override
    public String summary() {
      return command.header().length == 0 ? "" : command.header()[0];
    }

    @Override
    public Class<? extends Verb> type() {
      return provider.type();
    }

    @Override
    public CommandSpec spec() {
      return requireNonNull(
          shown.updateAndGet(
              known ->
                  known != null ? known : new Grammar(provider.get()).parser().getCommandSpec()));
    }

    @Override
    public List<String> examples() {
      Examples examples = type().getAnnotation(Examples.class);
      return examples == null ? List.of() : List.of(examples.value());
    }

    /** Its name and its aliases. */
    List<String> names() {
      return Stream.concat(Stream.of(name()), aliases().stream()).toList();
    }

    /** Its jar or folder, unless it is built in. */
    Optional<Path> plugin() {
      return Optional.ofNullable(plugin);
    }

    /** Where it runs unless its arguments say otherwise. */
    Place usualPlace() {
      return provider.get().place();
    }

    /** A grammar that has parsed nothing yet. */
    Grammar grammar() {
      Grammar ready = spare.getAndSet(null);
      return ready != null ? ready : new Grammar(provider.get());
    }

    /** Builds the next call's grammar, which takes longer than most of what a call does. */
    void prepareSpare() {
      if (spare.get() == null) {
        spare.set(new Grammar(provider.get()));
      }
    }
  }

  public static Registry load() {
    return new Registry(ServiceLoader.load(ModuleLayer.boot(), Verb.class).stream());
  }

  public Registry(Stream<ServiceLoader.Provider<Verb>> providers) {
    loader = new Plugins();
    providers.forEach(provider -> add(new Entry(provider, null)));
  }

  private Registry(Registry builtIn) {
    loader = null;
    entries.putAll(builtIn.entries);
    aliases.putAll(builtIn.aliases);
  }

  /** These verbs, and those of the plugins that are in the caller's folder now. */
  public Registry withPlugins(Environment caller) {
    if (loader == null) {
      return this;
    }
    Registry all = new Registry(this);
    all.plugins.addAll(loader.install(caller.pluginFolder(), all));
    return all;
  }

  List<PluginInfo> plugins() {
    return List.copyOf(plugins);
  }

  List<PluginInfo> skipped() {
    return plugins.stream().filter(plugin -> plugin.problem() != null).toList();
  }

  void add(Entry entry) {
    claim(entries, entry.name(), entry);
    entry.aliases().forEach(alias -> claim(aliases, alias, entry));
  }

  /** In the order of their names. */
  public Collection<Entry> entries() {
    return Collections.unmodifiableCollection(entries.values());
  }

  Optional<Entry> find(String name) {
    return Optional.ofNullable(entries.getOrDefault(name, aliases.get(name)));
  }

  /** Whether it is a verb's own name, and no alias, or the start of some. */
  boolean isVerbOrGroup(String name) {
    return entries.containsKey(name) || !under(name).isEmpty();
  }

  /** The verbs whose names go on from this path. */
  Collection<Entry> under(String path) {
    return path.isEmpty() ? entries() : entries.subMap(path + " ", path + "!").values();
  }

  private void claim(Map<String, Entry> names, String name, Entry entry) {
    find(name)
        .ifPresent(
            rival -> {
              throw new IllegalStateException(
                  "the verb %s is provided by both %s and %s"
                      .formatted(Text.quote(name), rival.type().getName(), entry.type().getName()));
            });
    names.put(name, entry);
  }
}
