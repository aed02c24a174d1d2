package dev.chromecdp.plugin.recipes;

import dev.chromecdp.core.Environment;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Problem;
import dev.chromecdp.core.Written;
import dev.chromecdp.verbs.Context;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * An OpenChrome playbook, with its variables filled in and each step turned into a command.
 *
 * @param errors what is wrong with the steps' arguments
 * @param warnings arguments that mean nothing here
 */
record Playbook(
    Path file,
    @Nullable String name,
    List<Move> moves,
    List<Problem> errors,
    List<Problem> warnings) {
  static final int MOST_STEPS = 2000;

  /**
   * One step. {@code index} counts from 0.
   *
   * @param tab the one that it names for itself
   */
  record Move(
      int index,
      @Nullable String id,
      String verb,
      JsonNode args,
      List<String> command,
      @Nullable String tab) {
    String label() {
      return "Step %d%s (%s)".formatted(index, id == null ? "" : " [" + id + "]", verb);
    }
  }

  /** Fails with every problem, if any is with the file's outline or its variables. */
  static Playbook of(Path file, Written root, Map<String, String> given, Context context) {
    if (!root.require(root.json().isObject(), "a mapping with steps")) {
      throw refusal(file, root.problems());
    }
    root.only("name", "vars", "steps");
    Map<String, String> own = new LinkedHashMap<>();
    root.field("vars")
        .optional()
        .ifPresent(
            vars ->
                vars.entries()
                    .forEach((key, value) -> own.put(key, value.given() ? value.anyText() : "")));
    Variables variables = new Variables(own, given, context.environment());
    Playbook playbook =
        new Playbook(
            file,
            root.field("name").optional().map(Written::anyText).orElse(null),
            new ArrayList<>(),
            new ArrayList<>(),
            new ArrayList<>());
    List<Written> steps = root.field("steps").items();
    if (root.field("steps")
        .require(steps.size() <= MOST_STEPS, "at most %d steps".formatted(MOST_STEPS))) {
      Set<String> ids = new HashSet<>();
      for (int index = 0; index < steps.size(); index++) {
        playbook.add(index, steps.get(index), ids, variables, context);
      }
    }
    if (!root.problems().isEmpty()) {
      throw refusal(
          file, Stream.concat(root.problems().stream(), playbook.errors.stream()).toList());
    }
    return playbook;
  }

  static Failure refusal(Path file, List<Problem> problems) {
    return Problem.refusal(file.toString(), problems, "no step was run; steps count from 0");
  }

  private void add(int index, Written step, Set<String> ids, Variables variables, Context context) {
    List<String> verbs =
        Translation.VERBS.stream()
            .filter(verb -> !step.field(verb).json().isMissingNode())
            .toList();
    step.only(Stream.concat(Stream.of("id"), Translation.VERBS.stream()).toArray(String[]::new));
    String id =
        step.field("id")
            .optional()
            .map(
                written ->
                    written.text(
                        "[a-z][a-z0-9_-]{0,63}",
                        "up to 64 small letters, digits, - and _, with a letter first"))
            .orElse(null);
    if (id != null && !id.isEmpty() && !ids.add(id)) {
      step.field("id").wrong("is that of an earlier step");
    }
    if (verbs.size() != 1) {
      step.wrong("must have exactly one of " + String.join(", ", Translation.VERBS));
      return;
    }
    String verb = verbs.getFirst();
    int known = step.problems().size();
    JsonNode filled =
        variables.fill(step.field(verb), "step " + index + (id == null ? "" : " [" + id + "]"));
    if (step.problems().size() > known) {
      return;
    }
    Written args =
        new Written(
            filled.isNull() ? Json.tree(Map.of()) : filled,
            step.field(verb).path(),
            new ArrayList<>());
    Translation translation = new Translation(args, warnings);
    List<String> command =
        args.require(args.json().isObject(), "a mapping of arguments")
            ? translation.command(verb)
            : List.of();
    String tab = args.field("tabId").optional().map(Written::text).orElse(null);
    if (args.problems().isEmpty()) {
      context
          .step(command, Map.of(Environment.LITERAL, "1"))
          .mistake()
          .ifPresent(mistake -> note(mistake, translation.subject()));
    }
    errors.addAll(args.problems());
    moves.add(new Move(index, id, verb, args.json(), command, tab));
  }

  /** What the command's verb says is wrong, without the values that it quotes. */
  private static void note(Failure mistake, Written place) {
    if (mistake.evidence().get(Problem.LIST) instanceof List<?> problems) {
      problems.stream()
          .map(Problem.class::cast)
          .forEach(
              each ->
                  place
                      .problems()
                      .add(new Problem(place.path() + each.path().substring(1), each.message())));
    } else {
      place.wrong(
          mistake.getMessage().replaceAll("(?s)\".*\"", "the value") + "; " + mistake.hint());
    }
  }
}
