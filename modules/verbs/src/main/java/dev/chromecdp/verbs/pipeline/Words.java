package dev.chromecdp.verbs.pipeline;

import dev.chromecdp.core.settings.Setting;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A command line, split into the path that names a verb and everything else. Global flags may stand
 * before and within the path.
 *
 * @param flags the global flags that can be told without knowing the verb's own
 */
record Words(
    String path, List<String> rest, @Nullable String stranger, Map<String, List<String>> flags) {
  private static final Map<String, Setting<?>> GLOBAL = new HashMap<>();

  static {
    Setting.flagged()
        .forEach(setting -> setting.flags().forEach(flag -> GLOBAL.put(flag, setting)));
  }

  /** {@code stranger} is the first word that neither goes on with the path nor is a global flag. */
  static Words split(List<String> arguments, Registry registry) {
    String path = "";
    String stranger = null;
    List<String> rest = new ArrayList<>();
    Map<String, List<String>> flags = new HashMap<>();
    for (int i = 0; i < arguments.size(); i++) {
      String word = arguments.get(i);
      if (word.equals("--")) {
        rest.addAll(arguments.subList(i, arguments.size()));
        break;
      }
      String[] flag = word.split("=", 2);
      Setting<?> setting = GLOBAL.get(flag[0]);
      String longer = path.isEmpty() ? word : path + " " + word;
      if (setting == null
          && stranger == null
          && !word.contains(" ")
          && !word.isEmpty()
          && (registry.find(longer).isPresent() || !registry.under(longer).isEmpty())) {
        path = longer;
        continue;
      }
      rest.add(word);
      if (setting != null && (flag.length == 2 || setting.isSwitch())) {
        flags.put(setting.key(), List.of(flag.length == 2 ? flag[1] : "true"));
      } else if (setting != null && i + 1 < arguments.size()) {
        rest.add(arguments.get(++i));
      } else if (stranger == null && !Grammar.HELP.contains(word)) {
        stranger = word;
      }
    }
    return new Words(path, rest, stranger, flags);
  }

  /** The envelope's {@code command}. */
  static String top(String path) {
    return path.split(" ", 2)[0];
  }
}
