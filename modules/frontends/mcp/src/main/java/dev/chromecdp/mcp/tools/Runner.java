package dev.chromecdp.mcp.tools;

import dev.chromecdp.client.Client;
import dev.chromecdp.core.Audience;
import dev.chromecdp.core.Bounds;
import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Environment;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.daemon.protocol.Request;
import dev.chromecdp.policy.Policy;
import dev.chromecdp.verbs.pipeline.Reply;
import dev.chromecdp.verbs.pipeline.Sampling;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Runs a call's commands on the path that a shell's would take, within the caller's bounds. */
public final class Runner {
  /** With JSON off, a snapshot is its outline. The envelope comes all the same. */
  private static final Map<String, String> FORM =
      Map.of("CALLER_WANTS_TEXT", "1", "CALLER_TERMINALS", "", Setting.JSON.variable(), "false");

  private final Catalog catalog;
  private final Client client;
  private final Workspaces workspaces;
  private final Environment environment;
  private final List<String> flags;
  private final List<Path> uploadRoots;
  private final Consumer<String> log;

  /** The server's own global flags, in {@code settings}, go to every command. */
  public Runner(
      Catalog catalog,
      Client client,
      Workspaces workspaces,
      Settings settings,
      Policy policy,
      Consumer<String> log) {
    this.workspaces = workspaces;
    this.catalog = catalog;
    this.client = client;
    this.log = log;
    environment = settings.environment().with(FORM);
    uploadRoots = policy.uploadRoots();
    flags =
        Setting.flagged().stream()
            .filter(
                setting ->
                    !List.of(Setting.JSON, Setting.TARGET, Setting.WORKSPACE).contains(setting))
            .flatMap(setting -> settings.words(setting).stream())
            .toList();
  }

  public Catalog catalog() {
    return catalog;
  }

  /** {@code roots} asks the client for its folders, which is done only if they may be needed. */
  public ToolResult call(
      String tool, JsonNode arguments, Bounds bounds, Supplier<List<Path>> roots, Job job) {
    Plan plan;
    try {
      plan = catalog.plan(tool, arguments, flags, bounds);
      plan.commands().stream()
          .flatMap(command -> Stream.ofNullable(command.workspace()))
          .distinct()
          .forEach(workspaces::provide);
    } catch (Failure failure) {
      return ToolResult.of(failure.with("execution", "not_started"));
    }
    boolean files =
        bounds.caller() == Audience.LOCAL
            && plan.commands().stream().anyMatch(Plan.Command::mayUseFiles);
    Environment caller =
        environment
            .with((files ? bounds.within(folders(roots.get())) : bounds).variables())
            .with(Map.of(Sampling.OFFERED, job.samples() ? "1" : ""));
    List<ToolResult> done = new ArrayList<>();
    for (Plan.Command command : plan.commands()) {
      if (!done.isEmpty()) {
        job.progress("step %d of %d".formatted(done.size() + 1, plan.commands().size()));
      }
      ToolResult outcome =
          job.isCancelled() ? ToolResult.of(Deadline.neverStarted()) : run(command, caller, job);
      done.add(outcome);
      if (outcome.cancelled() || !(outcome.ok() || plan.goesOn())) {
        break;
      }
    }
    if (job.isCancelled()) {
      plan.commands().stream()
          .map(command -> Workspaces.added(flags, command.workspace()))
          .distinct()
          .forEach(this::tellOfCancel);
    }
    return plan.batch() ? Batch.merged(plan, done) : done.getFirst();
  }

  /**
   * A cancel that falls between commands reaches none, so the session would keep what it holds.
   * {@code version} carries the news, as it starts no daemon and touches no browser.
   */
  private void tellOfCancel(List<String> session) {
    Environment caller = environment.with(Map.of(Environment.CANCELLED, "1"));
    List<String> words = Stream.concat(Stream.of("version"), session.stream()).toList();
    var _ = client.run(new Request(caller, words), new Gathered(new Job(_ -> {}), _ -> {}));
  }

  private ToolResult run(Plan.Command command, Environment caller, Job job) {
    Gathered gathered = new Gathered(job, log);
    Reply reply = client.run(new Request(caller, command.words()), gathered);
    job.stoppableBy(null);
    var _ = Thread.interrupted();
    return gathered.outcome(reply, command.access());
  }

  /**
   * The client's roots, or else the server's directory, and the policy's folders for uploads. Some
   * clients start a server in {@code /}, which is no choice of the user's and so grants nothing.
   */
  private List<Path> folders(List<Path> roots) {
    Path here = environment.directory();
    boolean granted =
        roots.isEmpty() ? here.getParent() != null : roots.stream().anyMatch(here::equals);
    return Stream.of(granted ? List.of(here) : List.<Path>of(), roots, uploadRoots)
        .flatMap(List::stream)
        .distinct()
        .toList();
  }
}
