package dev.chromecdp.mcp.tools;

import dev.chromecdp.core.Bounds;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Spelling;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.verbs.Action;
import dev.chromecdp.verbs.Verb;
import dev.chromecdp.verbs.VerbInfo;
import dev.chromecdp.verbs.pipeline.Admission;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import tools.jackson.databind.JsonNode;

/** One verb of a tool, and its arguments. */
final class Variant {
  private static final List<Setting<?>> ADDRESSING =
      List.of(
          Setting.BY,
          Setting.ROLE,
          Setting.NTH,
          Setting.MATCH,
          Setting.IN_ROW,
          Setting.WAIT,
          Setting.PIERCE);

  /** The global flags that a call may give. The rest are the server's, and no call changes them. */
  private static final List<Setting<?>> SHARED =
      Stream.concat(
              ADDRESSING.stream(),
              Stream.of(Setting.ON_DIALOG, Setting.TARGET, Setting.TIMEOUT, Setting.NO_WAIT))
          .toList();

  private final VerbInfo info;
  private final Map<String, Object> choice;
  private final Map<String, Argument> own = new LinkedHashMap<>();
  private final Map<Setting<?>, Argument> shared = new LinkedHashMap<>();
  private final Map<String, Argument> all = new LinkedHashMap<>();

  /** {@code choice} is the arguments that choose this verb among the tool's. */
  Variant(VerbInfo info, Map<String, Object> choice, Map<String, String> renames) {
    this.info = info;
    this.choice = choice;
    Stream.<ArgSpec>concat(
            info.spec().positionalParameters().stream(), info.spec().options().stream())
        .filter(spec -> !spec.hidden())
        .flatMap(spec -> Argument.of(spec, renames).stream())
        // A lone positional word is taken for the keys, so a lone selector would be pressed.
        .map(argument -> argument.name().equals("keys") ? argument.mandatory() : argument)
        .forEach(argument -> own.putIfAbsent(argument.name(), argument));
    SHARED.forEach(
        setting -> {
          OptionSpec flag = info.spec().findOption(setting.flag());
          if (!own.containsKey(setting.key())) {
            Argument plain = Argument.of(flag, Map.of()).getFirst();
            String type = setting.label().equals("<n>") ? "integer" : plain.type();
            shared.put(
                setting,
                plain.described(
                    setting.choices().isEmpty() ? setting.help() : "", setting.choices(), type));
          }
        });
    all.putAll(own);
    shared.values().forEach(argument -> all.put(argument.name(), argument));
  }

  String name() {
    return info.name();
  }

  Map<String, Object> choice() {
    return choice;
  }

  /** An instance with no arguments, which tells what the verb usually is. */
  Verb verb() {
    return (Verb) info.spec().userObject();
  }

  /** Its own arguments, and the global ones that it has a use for. */
  Stream<Argument> listed(Bounds bounds) {
    boolean addresses = own.values().stream().anyMatch(Argument::namesElement);
    boolean filters = String.join(" ", info.spec().usageMessage().description()).contains("--role");
    List<Setting<?>> useful = new ArrayList<>(addresses ? ADDRESSING : List.of());
    if (filters && !addresses) {
      useful.add(Setting.ROLE);
    }

    if (verb() instanceof Action) {
      useful.add(Setting.ON_DIALOG);
    }
    useful.addAll(List.of(Setting.TARGET, Setting.TIMEOUT));
    return Stream.concat(own.values().stream(), useful.stream().map(shared::get))
        .filter(argument -> argument != null && Admission.offers(argument.spec(), bounds))
        .filter(argument -> bounds.pin() == null || !argument.name().equals("target"));
  }

  /** Whether it is known to use no file, whatever it is given. */
  boolean namesNoFile() {
    return own.values().stream().noneMatch(Argument::namesFile);
  }

  /** The command. {@code flags} are the server's, which a call's own come after. */
  List<String> words(JsonNode given, List<String> flags) {
    for (Map.Entry<String, JsonNode> entry : given.properties()) {
      String name = entry.getKey();
      if (!name.equals(Workspaces.ARGUMENT)
          && !all.containsKey(name)
          && !choice.containsKey(name)
          && !entry.getValue().isNull()) {
        throw Failure.usage(
            "%s takes no argument %s".formatted(name(), Text.mention(name)),
            Spelling.suggest(
                name, all.keySet(), "its own arguments are: " + String.join(", ", own.keySet())));
      }
    }
    List<String> words = new ArrayList<>(List.of(name().split(" ")));
    words.addAll(flags);
    List<String> positional = new ArrayList<>(List.of("--"));
    for (Argument argument : all.values()) {
      if (given.hasNonNull(argument.name())) {
        argument
            .words(given.path(argument.name()))
            .forEach((argument.flag() == null ? positional : words)::add);
      } else if (argument.required()) {
        throw Failure.usage(
            "%s needs the argument %s".formatted(name(), argument.name()),
            "give it. " + argument.description());
      }
    }
    words.addAll(positional);
    return words;
  }
}
