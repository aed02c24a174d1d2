package dev.chromecdp.plugin.recipes;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Masking;
import dev.chromecdp.core.Text;
import dev.chromecdp.verbs.Ending;
import dev.chromecdp.verbs.Result;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How a playbook went, in OpenChrome's JSON, in Markdown, in JUnit's XML and for people. */
record PlaybookReport(Playbook playbook, List<Row> rows, @Nullable String evidence)
    implements Result.Standalone {
  /** {@code ending} is null if the step was skipped. */
  record Row(Playbook.Move move, @Nullable Ending ending) {
    String status() {
      return ending == null ? "skipped" : ending.ok() ? "ok" : "failed";
    }

    long millis() {
      return ending == null ? 0 : ending.elapsedMs();
    }

    Optional<Failure> failure() {
      return Optional.ofNullable(ending).map(Ending::failure);
    }

    /**
     * What went wrong, or "". It is masked now, before any escaping could hide a secret from that.
     */
    String error() {
      return Masking.text(failure().map(Failure::forPeople).orElse(""));
    }

    Map<String, Object> json() {
      Map<String, Object> envelope = ending == null ? Map.of() : ending.envelope();
      return Json.object(
          "index", move.index(),
          "id", move.id(),
          "verb", move.verb(),
          "tool", move.verb().equals("assert") ? "oc_assert" : move.verb(),
          "args",
              move.verb().equals("assert") && !move.args().has("contract")
                  ? Map.of("contract", move.args())
                  : move.args(),
          "status", status(),
          "durationMs", millis(),
          "result", envelope.getOrDefault("error", envelope.get("result")),
          "error", failure().isPresent() ? move.label() + ": " + error() : null);
    }
  }

  static PlaybookReport of(
      Playbook playbook, List<Steps.Done<Playthrough.Order>> done, @Nullable String evidence) {
    return new PlaybookReport(
        playbook,
        playbook.moves().stream()
            .map(
                move ->
                    new Row(
                        move, move.index() < done.size() ? done.get(move.index()).ending() : null))
            .toList(),
        evidence);
  }

  /** Losing the browser or the daemon is not the page's failure. */
  @Override
  public int exit() {
    return rows.stream()
        .flatMap(row -> row.failure().stream())
        .findAny()
        .map(
            failure ->
                failure.code().exit() == 3 || failure.code() == ErrorCode.DAEMON_ERROR ? 3 : 1)
        .orElse(0);
  }

  @JsonValue
  Map<String, Object> json() {
    return Json.object(
        "name", playbook.name(),
        "steps", rows.stream().map(Row::json).toList(),
        "summary",
            Json.object(
                "ok",
                exit() == 0,
                "total",
                rows.size(),
                "passed",
                count("ok"),
                "failed",
                count("failed"),
                "skipped",
                count("skipped")),
        "evidence_path", evidence);
  }

  @Override
  public boolean bare() {
    return true;
  }

  @Override
  public String forPeople() {
    return rows.stream()
            .map(
                row ->
                    "%-7s %s%s"
                            .formatted(
                                row.status(),
                                row.move.label(),
                                row.ending == null ? "" : " " + row.millis() + "ms")
                        + (row.error().isEmpty() ? "" : "\n  " + row.error().replace("\n", "\n  ")))
            .collect(joining("\n", "", "\n"))
        + summary();
  }

  String markdown() {
    return "# %s\n\n%s\n\n| # | ID | Verb | Status | Duration | Error |\n|---|---|---|---|---|---|\n%s\n%s"
        .formatted(
            cell(title()),
            summary(),
            rows.stream()
                .map(
                    row ->
                        "| %d | %s | %s | %s | %d ms | %s |"
                            .formatted(
                                row.move.index(),
                                requireNonNullElse(row.move.id(), ""),
                                row.move.verb(),
                                row.status(),
                                row.millis(),
                                cell(row.error())))
                .collect(joining("\n")),
            evidence == null ? "" : "\nEvidence: " + cell(evidence) + "\n");
  }

  String junit() {
    String counts =
        "name=\"%s\" tests=\"%d\" failures=\"%d\" errors=\"0\" skipped=\"%d\" time=\"%s\""
            .formatted(
                Text.markup(title()),
                rows.size(),
                count("failed"),
                count("skipped"),
                seconds(rows.stream().mapToLong(Row::millis).sum()));
    return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n  <testsuite %s>\n%s  </testsuite>\n</testsuites>\n"
        .formatted(counts, rows.stream().map(this::testCase).collect(joining()));
  }

  String summary() {
    return "%d passed, %d failed, %d skipped"
        .formatted(count("ok"), count("failed"), count("skipped"));
  }

  private String testCase(Row row) {
    String outcome =
        row.failure()
            .map(
                failure ->
                    "<failure type=\"%s\" message=\"%s\">%s</failure>"
                        .formatted(
                            Text.lower(failure.code().name()),
                            Text.markup(Masking.text(failure.getMessage())),
                            Text.markup(
                                row.error() + (evidence == null ? "" : "\nevidence: " + evidence))))
            .orElse(row.ending == null ? "<skipped/>" : "");
    return "    <testcase classname=\"%s\" name=\"%s\" time=\"%s\">%s</testcase>\n"
        .formatted(Text.markup(title()), row.move.label(), seconds(row.millis()), outcome);
  }

  private String title() {
    return Masking.text(
        requireNonNullElse(playbook.name(), String.valueOf(playbook.file().getFileName())));
  }

  private long count(String status) {
    return rows.stream().filter(row -> row.status().equals(status)).count();
  }

  private static String seconds(long millis) {
    return String.format(Locale.ROOT, "%.3f", millis / 1000.0);
  }

  /** On one line, and with nothing that Markdown would take for its own. */
  private static String cell(String text) {
    return Text.markup(text)
        .replace("&quot;", "\"")
        .replaceAll("[\\\\`*_\\[\\]|~$]", "\\\\$0")
        .replaceAll(" *\n *", "<br>");
  }
}
