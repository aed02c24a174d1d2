package dev.chromecdp.plugin.outcomes;

import static java.util.Objects.requireNonNull;

import dev.chromecdp.core.Audience;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.policy.Access;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.OnlyFor;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "contract run",
    header = "Run one command once, between a contract's checks.",
    description =
        "The file is JSON: id, post, and optionally pre, on_fail (retry, escalate), budget"
            + " (wall_ms), idempotency_key, domain and critical, which asks the approval_hook. If"
            + " pre fails the command is not run. Only the check of post is repeated.")
@Examples({"contract run order.json -- click --by name 'Place order'"})
@OnlyFor(Audience.LOCAL)
public final class ContractRun implements Verb {
  @Parameters(index = "0", paramLabel = "<path>", description = "The contract.")
  private String path = "";

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "<word>",
      description = "The command, after --.")
  private List<String> command = new ArrayList<>();

  private @Nullable Contract contract;

  @Override
  public Access access() {
    return Access.META;
  }

  @Override
  public void validate(Settings settings) {
    contract = Contract.read(path, settings.environment());
  }

  @Override
  public Result run(Context context) {
    Contract read = requireNonNull(contract);
    read.uncounted()
        .forEach(
            key ->
                context.note("warning: budget.%s is not enforced; only wall_ms is".formatted(key)));
    Transaction transaction = new Transaction(read, command, context);
    return read.idempotencyKey() == null
        ? transaction.run()
        : new Receipts(context).once(read.id(), read.idempotencyKey(), command, transaction::run);
  }
}
