package dev.chromecdp.verbs.pipeline;

import dev.chromecdp.core.Failure;
import dev.chromecdp.verbs.CommandListener;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Host;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.ServiceLoader;
import java.util.function.Consumer;

/**
 * Tells the {@link CommandListener}s of each command. A daemon does so once it has replied, or else
 * before it runs another command.
 */
final class Listeners {
  private static final List<CommandListener> ALL =
      ServiceLoader.load(ModuleLayer.boot(), CommandListener.class).stream()
          .map(ServiceLoader.Provider::get)
          .toList();

  private final Queue<Runnable> untold = new ArrayDeque<>();

  /** Once one has failed, callers wait for the listeners, so that they can be warned. */
  private boolean failed;

  static Listeners of(Host host) {
    return host.services().get(Listeners.class, Listeners::new);
  }

  void tell(Context context, CommandListener.Account account) {
    tell(context, account, failure -> context.note("warning: " + failure.getMessage()));
  }

  /** Whether it has put the telling off until {@link #catchUp}. */
  synchronized boolean defer(Context context, CommandListener.Account account) {
    return !failed && untold.add(() -> tell(context, account, _ -> failed = true));
  }

  synchronized void catchUp() {
    while (!untold.isEmpty()) {
      untold.remove().run();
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
