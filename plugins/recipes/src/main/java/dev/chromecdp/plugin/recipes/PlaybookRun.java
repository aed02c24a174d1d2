package dev.chromecdp.plugin.recipes;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.chromecdp.core.Audience;
import dev.chromecdp.core.OutputFile;
import dev.chromecdp.policy.Access;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Ending;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.OnlyFor;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Unmet;
import dev.chromecdp.verbs.Verb;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "playbook run",
    header = "Run an OpenChrome playbook, up to its first failure.",
    description =
        "Every step is checked before the first one runs, and --timeout applies to each. Exit 1 is"
            + " a failed step, 2 a fault in the file, and 3 a file or a browser that cannot be"
            + " reached. --json prints the report with no envelope.")
@Examples({
  "playbook run smoke.yaml --vars site=http://localhost:3000",
  "playbook run smoke.yaml --out report.md --junit report.xml"
})
@OnlyFor(Audience.LOCAL)
public final class PlaybookRun implements Verb {
  @Mixin private final PlaybookFile file = new PlaybookFile();

  @Option(
      names = "--out",
      paramLabel = "<path>",
      description = "Write the report here too, in Markdown.")
  private @Nullable String markdown;

  @Option(
      names = "--junit",
      paramLabel = "<path>",
      description = "Write the report here too, as JUnit XML.")
  private @Nullable String junit;

  @Option(names = "--reuse", description = "Leave the run's tab open, as the current one.")
  private boolean reuse;

  @Override
  public Access access() {
    return Access.META;
  }

  @Override
  public Result run(Context context) {
    Playbook playbook = file.read(context);
    if (!playbook.errors().isEmpty()) {
      throw Playbook.refusal(playbook.file(), playbook.errors());
    }
    playbook.warnings().forEach(warning -> context.note("warning: " + warning.line()));
    Optional<OutputFile> markdownFile = output(markdown, context);
    Optional<OutputFile> junitFile = output(junit, context);
    PlaybookReport report;
    try (Playthrough playthrough = new Playthrough(context, reuse)) {
      List<Steps.Done<Playthrough.Order>> done = playthrough.run(playbook);
      Ending last = done.getLast().ending();
      report =
          PlaybookReport.of(
              playbook, done, last.ok() ? null : playthrough.evidence(last).orElse(null));
    }
    var _ =
        PlaybookFile.withFiles(
            () -> markdownFile.map(out -> out.write(report.markdown().getBytes(UTF_8))));
    var _ =
        PlaybookFile.withFiles(
            () -> junitFile.map(out -> out.write(report.junit().getBytes(UTF_8))));
    if (report.exit() != 0) {
      throw new Unmet(
          "the playbook failed",
          report.evidence() == null
              ? "mend what its failed step says"
              : "open %s/index.html".formatted(report.evidence()),
          report);
    }
    return report;
  }

  /** One that cannot be written fails before any step is run. */
  private static Optional<OutputFile> output(@Nullable String path, Context context) {
    return PlaybookFile.withFiles(
        () ->
            Optional.ofNullable(path)
                .map(context.environment()::resolve)
                .map(OutputFile::replacing));
  }
}
