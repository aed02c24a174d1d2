package dev.chromecdp.plugin.outcomes;

import static java.util.Objects.requireNonNullElse;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Environment;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.policy.Access;
import dev.chromecdp.targeting.TabInfo;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Ending;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Step;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** One run of a contract. Its checks and its action are steps, each bound by the policy. */
final class Transaction {
  private static final Duration FIRST_PAUSE = Duration.ofMillis(500);
  private static final Duration LONGEST_PAUSE = Duration.ofSeconds(5);
  private static final Duration OVERRUN = Duration.ofSeconds(5);
  private static final Duration ENDLESS = Duration.ofDays(365);

  private final Contract contract;
  private final List<String> command;
  private final Context context;
  private final Ledger ledger;
  private Optional<String> tab;

  Transaction(Contract contract, List<String> command, Context context) {
    this.contract = contract;
    this.command = command;
    this.context = context;
    ledger = new Ledger(contract.id());
    ledger.note("contract_domain", contract.domain());
    tab = ownTarget(command);
  }

  Result run() {
    Step action = context.step(command, Map.of(LogLeaves.ENTERED, ledger.began().toString()));
    Optional<Failure> mistake =
        action
            .mistake()
            .or(
                () ->
                    Optional.ofNullable(check(contract.post(), "--dry-run").failure())
                        .filter(found -> found.code() == ErrorCode.USAGE));
    if (mistake.isPresent()) {
      throw ledger.ended(Ledger.End.VALIDATION_ERROR, "the command was not run", mistake.get());
    }
    context.policy().requireAlso("assert");
    if (contract.pre() != null) {
      Failure unmet = ledger.judged("pre_evidence", check(contract.pre()));
      if (unmet != null) {
        throw ledger
            .ended(
                unmet.code() == ErrorCode.USAGE
                    ? Ledger.End.VALIDATION_ERROR
                    : Ledger.End.PRECONDITION_VIOLATION,
                "pre does not hold, so the command was not run",
                unmet)
            .with("execution", "not_started");
      }
    }
    if (contract.critical()) {
      requireApproval();
    }
    var _ = context.browser(); // Connecting is no part of the budget.
    Deadline budget = Deadline.in(requireNonNullElse(contract.budget(), ENDLESS));
    Ending done = act(action, budget);
    Failure unmet = verify(budget);
    if (unmet == null) {
      return ledger.record(Ledger.End.SUCCESS, done);
    } else if (contract.escalation() == null || unmet.code() == ErrorCode.CANCELLED) {
      throw ledger.afterAction(
          Ledger.End.POSTCONDITION_VIOLATION,
          "the command was done, but post does not hold",
          unmet);
    }
    return escalate(unmet, done);
  }

  private void requireApproval() {
    Optional<String> objection =
        Approval.of(context.settings()).flatMap(approval -> approval.objection(contract, command));
    if (objection.isPresent()) {
      ledger.note("escalation", Map.of("target", "approval_hook"));
      throw ledger
          .ended(
              Ledger.End.ESCALATED,
              "it is critical, and the command was not run",
              new Failure(
                  ErrorCode.PERMISSION_DENIED, objection.get(), "do not retry; ask the user"))
          .with("rule", "approval_hook")
          .with("execution", "not_started");
    }
  }

  private Ending act(Step action, Deadline budget) {
    Ending done = settle(action, budget.postponedBy(OVERRUN));
    tab =
        Optional.ofNullable(done.target())
            .map(TabInfo::id)
            .or(
                () ->
                    Optional.ofNullable(done.result())
                        .flatMap(result -> Json.tree(result).path("id").stringValueOpt())
                        .filter(_ -> action.access() == Access.NAVIGATE))
            .or(() -> tab);
    ledger.note("skill_result", done.result());
    if (budget.passed()) {
      throw ledger.afterAction(
          Ledger.End.BUDGET_EXHAUSTED,
          "the budget is spent",
          new Failure(
              ErrorCode.ASSERTION_FAILED,
              "the command took longer than wall_ms",
              "read the page, or raise the budget"));
    } else if (done.failure() != null) {
      throw ledger.ended(Ledger.End.EXECUTION_ERROR, "the command failed", done.failure());
    }
    return done;
  }

  /** Cancels the action if it outlasts {@code limit}, or if this command is cancelled. */
  private Ending settle(Step action, Deadline limit) {
    CompletableFuture<Ending> ending = new CompletableFuture<>();
    Thread worker =
        Thread.startVirtualThread(() -> ending.completeAsync(action::settle, Runnable::run));
    try {
      if (limit.poll(ending).isEmpty()) {
        ledger.note("hard_kill", true);
      }
    } finally {
      worker.interrupt();
    }
    return ending.join();
  }

  private @Nullable Failure verify(Deadline budget) {
    for (Duration pause = FIRST_PAUSE;
        ;
        pause = Collections.min(List.of(pause.multipliedBy(2), LONGEST_PAUSE))) {
      boolean last =
          ledger.retries() == contract.retries() || budget.remaining().compareTo(pause) < 0;
      Failure unmet =
          ledger.judged(
              "post_evidence",
              last ? check(contract.post(), "--evidence") : check(contract.post()));
      if (unmet == null
          || last
          || !(unmet.evidence().containsKey("verdict")
              || unmet.code() == ErrorCode.TARGET_TIMEOUT)) {
        return unmet;
      }
      budget.pause(pause);
      ledger.retried();
    }
  }

  /**
   * The person is handed the tab, and the run ends well if {@code post} holds when they are done.
   */
  private Result escalate(Failure unmet, Ending done) {
    Ending handoff =
        step(
            "handoff",
            List.of(),
            "The contract %s is not met. Please check this page.".formatted(contract.id()),
            Map.of());
    boolean mended = handoff.ok() && ledger.judged("post_evidence", check(contract.post())) == null;
    ledger.note(
        "escalation",
        Json.object(
            "target",
            contract.escalation(),
            "answered",
            handoff.ok(),
            "resolved",
            mended,
            "error",
            Optional.ofNullable(handoff.failure()).map(Failure::getMessage).orElse(null)));
    if (!mended) {
      throw ledger.afterAction(
          Ledger.End.ESCALATED,
          "the command was done, but post does not hold, and a handoff did not mend it",
          unmet);
    }
    return ledger.record(Ledger.End.ESCALATED, done);
  }

  private Ending check(String assertion, String... flags) {
    return step(
        "assert",
        List.of(flags),
        assertion,
        Map.of(LogLeaves.ENTERED, ledger.began().toString(), Environment.OFF_RECORD, "1"));
  }

  private Ending step(
      String verb, List<String> flags, String argument, Map<String, String> variables) {
    List<String> words = new ArrayList<>(List.of(verb));
    words.addAll(flags);
    tab.ifPresent(spec -> words.add("--target=" + spec));
    words.addAll(List.of("--", argument));
    return context.step(words, variables).settle();
  }

  /** The tab that the command names for itself, which is then the one to check. */
  private static Optional<String> ownTarget(List<String> command) {
    String flag = Setting.TARGET.flag();
    String found = null;
    for (int i = 0; i < command.size() && !command.get(i).equals("--"); i++) {
      if (command.get(i).startsWith(flag + "=")) {
        found = command.get(i).substring(flag.length() + 1);
      } else if (command.get(i).equals(flag) && i + 1 < command.size()) {
        found = command.get(++i);
      }
    }
    return Optional.ofNullable(found);
  }
}
