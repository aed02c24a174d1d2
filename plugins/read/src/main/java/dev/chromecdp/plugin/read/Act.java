package dev.chromecdp.plugin.read;

import static java.util.stream.Collectors.joining;

import dev.chromecdp.addressing.Candidate;
import dev.chromecdp.addressing.Outcome;
import dev.chromecdp.addressing.Page;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Listed;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.policy.Access;
import dev.chromecdp.verbs.Action;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Step;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "act",
    header = "Do a few plain steps, such as: type 8 into Hours then click Save.",
    description =
        "A fixed grammar over find, with no model; it refuses a weak or tied match. Join steps with"
            + " then, and quote words to keep them whole. The steps: click, double-click,"
            + " right-click, hover, check or uncheck X; type V into X; append V to X; select V from"
            + " X; set X to V; press Enter; scroll up, down or to X; wait for X [to disappear];"
            + " wait 2s; go to URL; go back; reload.")
@Examples({
  "act 'type 8 into Hours then click Save'",
  "act 'select L from Size, check \"Gift wrap\"' --dry-run"
})
public final class Act extends Action {
  private static final Duration LONGEST_REHEARSAL = Duration.ofSeconds(5);

  @Parameters(paramLabel = "<instruction>", description = "The steps.")
  private String instruction = "";

  @Option(
      names = "--dry-run",
      description = "Do nothing, and print each step's command for the page as it is now.")
  private boolean dryRun;

  private List<Clause> clauses = List.of();

  /** A step that was done. What it typed is left out. */
  private record Done(int step, String verb, @Nullable Candidate element) implements Listed {
    @Override
    public String line() {
      return "%d. %s%s".formatted(step, verb, element == null ? "" : " " + element.line());
    }
  }

  @Override
  public Access access() {
    return dryRun ? Access.READ : Access.ACT;
  }

  @Override
  public void validate(Settings settings) {
    clauses = Instruction.parse(instruction);
  }

  @Override
  public Result run(Context context) {
    for (int i = 0; i < clauses.size(); i++) {
      Optional<Failure> mistake = context.step(clauses.get(i).command().apply("e1")).mistake();
      if (mistake.isPresent()) {
        throw stopped(i, mistake.get(), List.of());
      }
    }
    return dryRun ? rehearse(context.page()) : super.run(context);
  }

  @Override
  protected Result act(Context context, Page page) {
    Instant began = Instant.now();
    List<Done> done = new ArrayList<>();
    try {
      for (Clause clause : clauses) {
        Resolver resolver = new Resolver(page, clause);
        if (done.isEmpty() && context.settings().flag(Setting.TIMEOUT).isEmpty()) {
          resolver.expectNoChange();
        }
        Optional<Candidate> element = resolver.await();
        List<String> command = clause.command().apply(element.map(Candidate::ref).orElse(""));
        perform(command, context, page);
        done.add(new Done(done.size() + 1, command.getFirst(), element.orElse(null)));
      }
    } catch (Failure failure) {
      throw stopped(done.size(), failure, done);
    } finally {
      page.tab().actedOn(began); // To an assertion about requests, the steps are one action.
    }
    return Result.of(
        done.stream().map(Done::line).collect(joining("\n")), "steps", done, "count", done.size());
  }

  private static void perform(List<String> command, Context context, Page page) {
    page.deadline().check("the moment to act");
    List<String> words = new ArrayList<>(command);
    // The journal keeps the steps' flags, so they get none that they can do without.
    if (context.settings().flag(Setting.TARGET).isPresent()
        || !context.currentTab().get().equals(Optional.of(page.tab().id()))) {
      words.add(1, "--target=" + page.tab().id());
    }
    Step step =
        context.step(
            words,
            Map.of(
                Setting.TIMEOUT.variable(), (page.deadline().remaining().toMillis() + 1) + "ms"));
    Failure failure = step.settle().failure();
    if (!step.verb().equals("wait")
        && (failure == null || "unknown".equals(failure.evidence().get("execution")))) {
      page.dispatching();
    }
    if (failure != null) {
      throw failure;
    }
  }

  /** A later step's element may be one that an earlier step brings. */
  private Result rehearse(Page page) {
    List<Map<String, Object>> steps = new ArrayList<>();
    List<String> lines = new ArrayList<>();
    for (Clause clause : clauses) {
      Resolver resolver = new Resolver(page, clause);
      try {
        Outcome<Optional<Candidate>> found =
            steps.isEmpty() && clause.sought().compareTo(Clause.Sought.PRESENCE) < 0
                ? Outcome.ready(page.by(page.deadline().atMost(LONGEST_REHEARSAL), resolver::await))
                : page.steadily(() -> resolver.attempt(false));
        if (found instanceof Outcome.Ready<Optional<Candidate>>(Optional<Candidate> element)) {
          List<String> argv = clause.command().apply(element.map(Candidate::ref).orElse(""));
          steps.add(
              Json.object("step", steps.size() + 1, "argv", argv, "element", element.orElse(null)));
          lines.add(Json.write(argv));
        } else {
          steps.add(Json.object("step", steps.size() + 1, "unresolved", clause.summary()));
          lines.add("# %s: it is not on the page yet".formatted(clause.summary()));
        }
      } catch (Failure failure) {
        throw stopped(steps.size(), failure, List.of());
      }
    }
    return Result.content(String.join("\n", lines), "dry_run", true, "steps", steps);
  }

  private Failure stopped(int index, Failure cause, List<Done> done) {
    Failure failure =
        new Failure(
            cause.code(),
            "stopped at step %d of %d (%s): %s"
                .formatted(
                    index + 1, clauses.size(), clauses.get(index).summary(), cause.getMessage()),
            (done.isEmpty() ? "" : "do not repeat the steps before it; ") + cause.hint());
    cause.evidence().forEach(failure::with);
    return failure.with("step", index + 1).with("done", Json.tree(done));
  }
}
