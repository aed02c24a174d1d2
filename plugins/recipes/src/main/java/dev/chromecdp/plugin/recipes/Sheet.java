package dev.chromecdp.plugin.recipes;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Text;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.pool.Ledger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** The rows of a file, each of which has been checked against a recipe. */
record Sheet(Path path, Planner planner, List<Entry> entries) {
  /**
   * @param number counts the rows from 1
   * @param key stays the same when other rows are added, removed or sorted
   * @param values one for every input
   */
  record Entry(int number, long line, String key, Map<String, String> values) {}

  /** {@code set} holds the values that all rows share. Touches no browser. */
  static Sheet read(Path path, Recipe recipe, Map<String, String> set, Context context) {
    if (recipe.inputs().isEmpty()) {
      throw Failure.usage(
          recipe.name() + " has no inputs for rows to give", "declare them under inputs:");
    }
    RowFile file = new RowFile(path, new Columns(recipe.inputs().keySet()));
    List<Row> rows = file.read();
    List<String> ignored = file.columns().ignored(set.keySet());
    for (String input : file.columns().given()) {
      if (set.containsKey(input)) {
        throw Failure.usage(input + " has a column, and is given by --set too", "leave out one");
      }
    }
    // What no column gives is wrong with the command, and not with its first row.
    Map<String, String> named = new HashMap<>(set);
    file.columns().given().forEach(input -> named.put(input, ""));
    recipe
        .inputs()
        .forEach(
            (name, input) -> {
              if (input.required() && input.fallback() == null && !named.containsKey(name)) {
                throw Failure.usage(
                    "%s has no column for %s, which %s needs".formatted(path, name, recipe.name()),
                    "add that column, or give all rows one value with --set %s=…".formatted(name));
              }
            });
    var _ = recipe.values(named);

    Planner planner = new Planner(recipe, Optional.empty(), context);
    Map<String, Integer> repeats = new HashMap<>();
    Map<String, Long> writers = new HashMap<>();
    List<Entry> entries = new ArrayList<>();
    for (Row row : rows) {
      if (Thread.currentThread().isInterrupted()) {
        throw Deadline.neverStarted();
      }
      context.progress("checking row " + (entries.size() + 1) + " of " + rows.size());
      Map<String, String> values = values(row, recipe, set, file);
      Set<String> made;
      try {
        made = planner.check(planner.plan(values));
      } catch (Failure failure) {
        throw file.wrong(row.line(), failure.getMessage(), failure.hint());
      }
      if (entries.isEmpty() && !planner.navigates()) {
        throw Failure.usage(
            "each row begins in an empty tab, and %s goes to no address".formatted(recipe.name()),
            "begin the recipe with a nav step");
      }
      for (String output : made) {
        Long other = writers.put(output, row.line());
        if (other != null) {
          throw file.wrong(
              row.line(),
              "this row would write %s, as would that of line %d".formatted(output, other),
              "put a {{placeholder}} that tells the rows apart in the path");
        }
      }
      String key = Ledger.key(new TreeMap<>(row.cells()));
      entries.add(
          new Entry(
              entries.size() + 1,
              row.line(),
              key + "-" + repeats.merge(key, 1, Integer::sum),
              values));
    }
    if (!ignored.isEmpty()) {
      context.note(
          "ignoring columns that are no input: " + Text.cut(String.join(", ", ignored), 300));
    }
    return new Sheet(path, planner, entries);
  }

  private static Map<String, String> values(
      Row row, Recipe recipe, Map<String, String> set, RowFile file) {
    Map<String, String> given = new HashMap<>(set);
    given.putAll(row.cells());
    try {
      return recipe.values(given);
    } catch (Failure failure) {
      throw file.wrong(row.line(), failure.getMessage(), "fill that in, or remove the row");
    }
  }
}
