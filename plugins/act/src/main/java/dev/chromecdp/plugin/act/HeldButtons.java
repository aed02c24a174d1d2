package dev.chromecdp.plugin.act;

import dev.chromecdp.addressing.input.Mouse;
import dev.chromecdp.core.Environment;
import dev.chromecdp.targeting.Tab;
import dev.chromecdp.verbs.CommandListener;
import dev.chromecdp.verbs.Context;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Lets go of what a session's {@code mouse down} holds, when a later command of it is cancelled.
 */
public final class HeldButtons implements CommandListener {
  /** By the session that pressed in them. A tab leaves when it closes. */
  private record Pressed(Map<Tab, String> tabs) {}

  static void remember(Context context) {
    Tab tab = context.tab();
    Map<Tab, String> tabs = pressed(context);
    if (tabs.put(tab, context.seat().session()) == null) {
      tab.session().onEnd(() -> tabs.remove(tab));
    }
  }

  @Override
  public void ended(Context context, Account account) {
    if (account.ending().cancelled()
        || context.environment().variable(Environment.CANCELLED).isPresent()) {
      pressed(context)
          .forEach(
              (tab, session) -> {
                if (session.equals(context.seat().session())) {
                  Mouse.letGo(tab);
                }
              });
    }
  }

  private static Map<Tab, String> pressed(Context context) {
    return context
        .host()
        .services()
        .get(Pressed.class, () -> new Pressed(new ConcurrentHashMap<>()))
        .tabs();
  }
}
