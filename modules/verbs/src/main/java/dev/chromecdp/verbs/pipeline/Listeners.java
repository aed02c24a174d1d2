package dev.chromecdp.verbs.pipeline;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Failure;
import dev.chromecdp.verbs.CommandListener;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Host;
import java.util.List;
import java.util.ServiceLoader;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/**
 * Tells the {@link CommandListener}s of each command. A daemon does so while it replies, and has
 * finished before it runs another command.
 */
final class Listeners {
  private static final List<CommandListener> ALL =
      ServiceLoader.load(ModuleLayer.boot(), CommandListener.class).stream()
          .map(ServiceLoader.Provider::get)
          .toList();

  private volatile CompletableFuture<?> told = CompletableFuture.completedFuture(true);

  /** Once one has failed, callers wait for the listeners, so that they can be warned. */
  private volatile boolean failed;

  static Listeners of(Host host) {
    return host.services().get(Listeners.class, Listeners::new);
  }

  /** Returns when they have heard of every command that has ended. */
  void catchUp(Deadline deadline) {
    var _ = deadline.poll(told);
  }

  void tell(Context context, CommandListener.Account account) {
    if (context.host().address() == null || failed) {
      tell(context, account, failure -> context.note("warning: " + failure.getMessage()));
      return;
    }
    synchronized (this) {
      told =
          told.thenRunAsync(() -> tell(context, account, _ -> failed = true))
              .handle((_, fault) -> failed |= fault != null);
    }
  }

  private static void tell(
      Context context, CommandListener.Account account, Consumer<Failure> onFailure) {
    for (CommandListener listener : ALL) {
      try {
        listener.ended(context, account);
      } catch (Failure failure) {
        onFailure.accept(failure);
      }
    }
  }
}
