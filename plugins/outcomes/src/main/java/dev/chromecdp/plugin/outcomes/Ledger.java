package dev.chromecdp.plugin.outcomes;

import static java.util.Objects.requireNonNull;

import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Text;
import dev.chromecdp.verbs.Ending;
import dev.chromecdp.verbs.Result;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The record of one run of a contract, which ends as its result or in its failure. */
final class Ledger {
  private final String contractId;
  private final Instant began = Instant.now();
  private final Map<String, Object> notes = new LinkedHashMap<>();
  private int retries;

  /** How a run may end. */
  enum End {
    SUCCESS,
    VALIDATION_ERROR,
    PRECONDITION_VIOLATION,
    EXECUTION_ERROR,
    BUDGET_EXHAUSTED,
    POSTCONDITION_VIOLATION,
    ESCALATED
  }

  Ledger(String contractId) {
    this.contractId = contractId;
  }

  Instant began() {
    return began;
  }

  int retries() {
    return retries;
  }

  void retried() {
    retries++;
  }

  void note(String key, @Nullable Object value) {
    notes.putAll(Json.object(key, value));
  }

  /** Notes the check's evidence, and gives its failure. */
  @Nullable Failure judged(String key, Ending check) {
    Failure failure = check.failure();
    notes.putAll(
        Json.object(
            key,
            failure != null
                ? failure.evidence().get("evidence")
                : Json.tree(requireNonNull(check.result())).path("evidence")));
    return failure;
  }

  Result record(End end, Ending done) {
    return new Result.Fields(
        "%s: %s\n%s".formatted(contractId, Text.lower(end.name()), done.forPeople()),
        false,
        fields(end));
  }

  Failure afterAction(End end, String what, Failure cause) {
    return ended(end, what, cause, "do not repeat the command; " + cause.hint())
        .with("execution", "unknown");
  }

  Failure ended(End end, String what, Failure cause) {
    return ended(end, what, cause, cause.hint());
  }

  private Failure ended(End end, String what, Failure cause, String hint) {
    Failure failure =
        new Failure(
            cause.code(), "%s: %s: %s".formatted(contractId, what, cause.getMessage()), hint);
    cause.evidence().entrySet().stream()
        .filter(each -> !each.getKey().equals("evidence"))
        .forEach(each -> failure.with(each.getKey(), each.getValue()));
    fields(end).forEach(failure::with);
    return failure.with("error_message", cause.getMessage());
  }

  private Map<String, Object> fields(End end) {
    long now = Instant.now().toEpochMilli();
    Map<String, Object> fields =
        Json.object(
            "txn_id",
            UUID.randomUUID().toString(),
            "contract_id",
            contractId,
            "verdict",
            end,
            "started_at",
            began.toEpochMilli(),
            "ended_at",
            now,
            "wall_ms",
            now - began.toEpochMilli(),
            "retries",
            retries);
    fields.putAll(notes);
    return fields;
  }
}
