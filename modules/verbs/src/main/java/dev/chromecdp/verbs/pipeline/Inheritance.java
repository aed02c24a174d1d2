package dev.chromecdp.verbs.pipeline;

import dev.chromecdp.core.Failure;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.targeting.Bay;
import dev.chromecdp.verbs.Place;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a step takes over from the command that runs it, and what it may not do there.
 *
 * @param flags the global flags of that command, by the key of their setting
 * @param bay the tabs of the worker that runs it, if one does
 */
record Inheritance(Map<String, List<String>> flags, @Nullable Bay bay, @Nullable Live caller) {

  /** They pick out one element, which is not the steps' element. */
  private static final List<Setting<?>> PERSONAL =
      List.of(Setting.ROLE, Setting.MATCH, Setting.NTH, Setting.IN_ROW);

  /** The step's own flags, over those of its run. */
  Map<String, List<String>> under(Map<String, List<String>> own) {
    for (Setting<?> bound : Setting.bounds()) {
      if (own.containsKey(bound.key())) {
        throw Failure.usage(
            "a step cannot have %s, which would change what its run was given"
                .formatted(bound.flag()),
            "give that flag to the command that runs the steps");
      }
    }
    Map<String, List<String>> all = new HashMap<>(flags);
    PERSONAL.forEach(setting -> all.remove(setting.key()));
    all.putAll(own);
    all.put(Setting.JSON.key(), List.of("true")); // So that its ending has a target.
    return all;
  }

  /** Refuses a command that needs a process or an output of its own. */
  static void admit(String name, Grammar grammar) {
    if (grammar.verb().place() == Place.CALLER) {
      throw Failure.usage(name + " cannot be a step", "run it as a command of its own");
    }
    if (grammar.writesToStandardOutput()) {
      throw Failure.usage(
          "a step cannot write a file to standard output, which holds the envelopes",
          "give -o a path");
    }
  }
}
