package dev.chromecdp.verbs.pipeline;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Text;
import dev.chromecdp.verbs.PluginInfo;
import dev.chromecdp.verbs.loading.Layer;
import dev.chromecdp.verbs.loading.Refusal;
import dev.chromecdp.verbs.loading.Source;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The third-party plugins that this process has loaded, from the folders of all its callers. */
final class Plugins {
  private static final Duration LONGEST_LOAD = Duration.ofSeconds(10);
  private static final Pattern NAME = Pattern.compile("[a-z][a-z0-9-]*( [a-z0-9][a-z0-9-]*)*");

  private final Map<Path, Loading> known = new HashMap<>();

  /** A plugin's code runs on a thread of its own, where it can neither hang nor fail a caller. */
  private record Loading(Source source, Future<List<Registry.Entry>> task, Deadline deadline) {
    List<Registry.Entry> verbs() {
      return deadline
          .poll(task)
          .orElseThrow(
              () ->
                  Refusal.broken(
                      "it has not finished loading in %d s".formatted(LONGEST_LOAD.toSeconds())));
    }
  }

  /** Adds to a registry the plugins that are in a folder now, and says what became of each. */
  List<PluginInfo> install(Path folder, Registry registry) {
    List<PluginInfo> plugins = new ArrayList<>();
    for (Loading loading : Source.in(folder).stream().map(this::loading).toList()) {
      Source source = loading.source();
      try {
        List<Registry.Entry> verbs = loading.verbs();
        verbs.forEach(verb -> verb.names().forEach(name -> requireFree(name, registry)));
        verbs.forEach(registry::add);
        plugins.add(
            new PluginInfo(
                source.name(),
                verbs.stream().map(Registry.Entry::name).sorted().toList(),
                source.path().toString(),
                null,
                null));
      } catch (Refusal refusal) {
        plugins.add(refusal.about(source));
      }
    }
    return plugins;
  }

  /** A plugin keeps its classes, and so its state, for as long as its files stay as they are. */
  private synchronized Loading loading(Source source) {
    Loading loading = known.get(source.path());
    if (loading == null || !loading.source().equals(source)) {
      known.keySet().removeIf(Files::notExists);
      FutureTask<List<Registry.Entry>> task = new FutureTask<>(() -> load(source));
      Thread.ofPlatform().daemon().name("plugin " + source.name()).start(task);
      loading = new Loading(source, task, Deadline.in(LONGEST_LOAD));
      known.put(source.path(), loading);
    }
    return loading;
  }

  private static List<Registry.Entry> load(Source source) {
    try {
      List<Registry.Entry> verbs =
          Layer.verbsOf(source).stream()
              .map(provider -> new Registry.Entry(provider, source.path()))
              .toList();
      Set<String> names = new HashSet<>();
      for (Registry.Entry verb : verbs) {
        for (String name : verb.names()) {
          if (!NAME.matcher(name).matches() || !names.add(name)) {
            throw Refusal.broken(
                "%s cannot be named %s: a verb needs a name of its own, in lower-case words"
                    .formatted(verb.type().getName(), Text.mention(name)));
          }
        }
        rehearse(verb);
      }
      return verbs;
    } catch (Throwable e) {
      throw Refusal.of(e);
    }
  }

  /** Whatever lists the verbs does this much with each, and must not be stopped by one. */
  private static void rehearse(Registry.Entry verb) {
    Thread.currentThread().setContextClassLoader(verb.type().getClassLoader());
    Grammar grammar = verb.grammar();
    var _ = Help.verb(verb, grammar.parser());
    var _ = grammar.verb().access();
    var _ = grammar.verb().place();
  }

  /** A name that goes on from a verb's would take that verb's first argument for itself. */
  private static void requireFree(String name, Registry registry) {
    Stream<String> starts =
        Stream.iterate(
            name,
            words -> !words.isEmpty(),
            words -> words.substring(0, Math.max(0, words.lastIndexOf(' '))));
    Optional<String> rival =
        Stream.concat(
                starts.flatMap(words -> registry.find(words).stream()),
                registry.under(name).stream())
            .findFirst()
            .map(
                verb ->
                    "%s (%s)"
                        .formatted(
                            Text.quote(verb.name()),
                            verb.plugin().map(Path::toString).orElse("built-in")))
            .or(() -> Optional.of("help").filter(Words.top(name)::equals));
    if (rival.isPresent()) {
      throw new Refusal(
          PluginInfo.Problem.CLASHING,
          "its verb %s clashes with %s; rename the verb, or remove a plugin"
              .formatted(Text.quote(name), rival.get()));
    }
  }
}
