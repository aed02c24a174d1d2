package dev.chromecdp.plugin.meta;

import static java.util.stream.Collectors.joining;

import dev.chromecdp.core.Audience;
import dev.chromecdp.policy.Access;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.OnlyFor;
import dev.chromecdp.verbs.Place;
import dev.chromecdp.verbs.PluginInfo;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import dev.chromecdp.verbs.VerbInfo;
import java.nio.file.Path;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;

@Command(
    name = "plugin list",
    header = "List the plugins with their verbs, and say why any is skipped.",
    description = {
      "broken: it cannot be read, lacks a class that it needs, or has no well-formed verb.",
      "clashing: a built-in verb, or a plugin earlier by name, has one of its verbs' names.",
      "incompatible: it was compiled for a newer Java, or uses a class or member of chrome-cdp that"
          + " this version lacks. A plugin built against an older version keeps working, unless the"
          + " changelog says otherwise."
    })
@Examples("plugin list")
@OnlyFor(Audience.PERSON)
public final class PluginList implements Verb {
  @Override
  public Access access() {
    return Access.META;
  }

  @Override
  public Place place() {
    return Place.ANYWHERE;
  }

  @Override
  public Result run(Context context) {
    List<PluginInfo> installed = context.plugins();
    List<PluginInfo> plugins =
        Stream.concat(builtIn(context), installed.stream().filter(one -> one.problem() == null))
            .toList();
    List<PluginInfo> skipped = installed.stream().filter(one -> one.problem() != null).toList();
    Path folder = context.environment().pluginFolder();
    return Result.content(
        Stream.concat(plugins.stream(), skipped.stream())
                .map(plugin -> plugin.line() + "\n")
                .collect(joining())
            + "Plugins are loaded from "
            + folder,
        "plugins",
        plugins,
        "skipped",
        skipped,
        "folder",
        folder.toString());
  }

  private static Stream<PluginInfo> builtIn(Context context) {
    return context.verbs().stream()
        .filter(verb -> ModuleLayer.boot().equals(verb.type().getModule().getLayer()))
        .collect(
            Collectors.groupingBy(
                verb -> verb.type().getModule().getName().replaceFirst(".*\\.", ""),
                TreeMap::new,
                Collectors.mapping(VerbInfo::name, Collectors.toList())))
        .entrySet()
        .stream()
        .map(family -> new PluginInfo(family.getKey(), family.getValue(), "built-in", null, null));
  }
}
