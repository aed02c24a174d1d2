package dev.chromecdp.plugin.state;

import dev.chromecdp.targeting.Tab;
import dev.chromecdp.transport.Session;
import dev.chromecdp.verbs.Context;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/**
 * The session in which {@code raw} speaks to a lent tab. It ends with the grant, and Chrome then
 * takes back what was set in it, such as a script for every new document.
 */
final class LentSession {
  /** A borrower may not turn a domain on, and these do little until they are. */
  private static final List<String> DOMAINS = List.of("Page", "Network", "DOM", "CSS");

  /** These set nothing, and speak of what a new session has missed. */
  private static final Pattern PAST =
      Pattern.compile("Network\\.get.*|Page\\.handleJavaScriptDialog");

  private final Map<Long, Session> byGeneration = new ConcurrentHashMap<>();

  private LentSession() {}

  /** The tab's own session, unless the tab was lent. */
  static Session of(Context context, Tab tab, String method) {
    return context
        .seat()
        .grant(tab.id())
        .filter(_ -> !PAST.matcher(method).matches())
        .map(
            grant ->
                tab.session()
                    .attachments()
                    .get(LentSession.class, LentSession::new)
                    .under(grant.generation(), context, tab))
        .orElseGet(tab::session);
  }

  private synchronized Session under(long generation, Context context, Tab tab) {
    Session known = byGeneration.get(generation);
    if (known != null) {
      return known;
    }
    Session session =
        context.deadline().await(tab.browser().session().attach(tab.id()), "the browser");
    DOMAINS.forEach(domain -> session.post(domain + ".enable"));
    byGeneration.put(generation, session);
    context.whenGrantEnds(
        () -> {
          byGeneration.remove(generation);
          session.detach();
        });
    return session;
  }
}
