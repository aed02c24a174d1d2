package dev.chromecdp.policy;

import dev.chromecdp.core.Spelling;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.ConfigFile;
import dev.chromecdp.core.settings.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What the {@code [policy]} table says. */
record Rules(
    boolean enabled,
    List<OriginPattern> allow,
    List<OriginPattern> deny,
    List<OriginPattern> readOnly,
    List<String> verbsDenied,
    List<String> uploadRoots,
    @Nullable String auditLog,
    boolean auditAll,
    boolean prompts) {

  static final Rules NONE =
      new Rules(false, List.of(), List.of(), List.of(), List.of(), List.of(), null, false, false);

  private static final List<String> KEYS =
      List.of(
          "enabled",
          "allow",
          "deny",
          "read_only",
          "verbs_denied",
          "upload_roots",
          "audit_log",
          "audit_all",
          "on_violation");

  /** Every command asks, and the file seldom changes. */
  private static final AtomicReference<Map.@Nullable Entry<ConfigFile, Rules>> LAST =
      new AtomicReference<>();

  /** Reads the table, or throws IllegalArgumentException naming the file, the line and the key. */
  static Rules of(ConfigFile file) {
    var last = LAST.get();
    if (last == null || !last.getKey().equals(file)) {
      last = Map.entry(file, read(file));
      LAST.set(last);
    }
    return last.getValue();
  }

  private static Rules read(ConfigFile file) {
    if (file.hidesPolicy()) {
      throw new IllegalArgumentException(file.problem());
    }
    Rules rules = NONE;
    for (ConfigFile.Entry entry : file.entries()) {
      if (entry.key().equals("policy")) {
        if (!(entry.value() instanceof ConfigFile.Table table) || !rules.equals(NONE)) {
          throw new IllegalArgumentException(
              file.locate(entry) + " must be one table, under the heading [policy]");
        }
        rules = new Reader(file, table.entries()).rules();
      } else if (isAstray(entry)) {
        throw new IllegalArgumentException(
            file.locate(entry) + " looks like policy, but is not under the heading [policy]");
      }
    }
    return rules;
  }

  /** Rules under no heading or a misspelled one would otherwise be ignored, and bound nothing. */
  private static boolean isAstray(ConfigFile.Entry entry) {
    return entry.value() instanceof ConfigFile.Table table
        ? table.entries().stream().anyMatch(Rules::isAstray)
        : KEYS.contains(entry.key()) && !entry.key().equals("enabled");
  }

  private enum OnViolation {
    ERROR,
    PROMPT
  }

  private record Reader(ConfigFile file, List<ConfigFile.Entry> entries) {
    Rules rules() {
      for (ConfigFile.Entry entry : entries) {
        if (!KEYS.contains(entry.key())) {
          throw new IllegalArgumentException(
              file.locate(entry)
                  + " is not a policy key; "
                  + Spelling.suggest(entry.key(), KEYS, "the keys are " + String.join(", ", KEYS)));
        }
      }
      return new Rules(
          truth("enabled", true),
          list("allow", OriginPattern::parse),
          list("deny", OriginPattern::parse),
          list("read_only", OriginPattern::parse),
          list("verbs_denied", verb -> Text.lower(verb.strip()).replaceAll("\\s+", " ")),
          list("upload_roots", root -> root),
          list("audit_log", path -> path).stream().findFirst().orElse(null),
          truth("audit_all", false),
          list("on_violation", how -> Values.choice(OnViolation.class, how.strip()))
              .contains(OnViolation.PROMPT));
    }

    private boolean truth(String key, boolean fallback) {
      return values(key, Boolean.class, "true or false", value -> value).stream()
          .findFirst()
          .orElse(fallback);
    }

    private <T> List<T> list(String key, Function<String, T> reader) {
      return values(key, String.class, "text in quotes", reader);
    }

    private <V, T> List<T> values(
        String key, Class<V> type, String expected, Function<V, T> reader) {
      List<T> values = new ArrayList<>();
      for (ConfigFile.Entry entry :
          entries.stream().filter(any -> any.key().equals(key)).toList()) {
        for (Object item :
            entry.value() instanceof List<?> items ? items : List.of(entry.value())) {
          try {
            if (!type.isInstance(item)) {
              throw new IllegalArgumentException("expected " + expected);
            }
            values.add(reader.apply(type.cast(item)));
          } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(file.locate(entry) + ": " + e.getMessage(), e);
          }
        }
      }
      return values;
    }
  }
}
