package dev.chromecdp.relay.script;

import dev.chromecdp.addressing.Boundary;
import dev.chromecdp.addressing.Document;
import dev.chromecdp.addressing.Element;
import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.PageScript;
import dev.chromecdp.addressing.Selector;
import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.settings.By;
import dev.chromecdp.core.settings.Wait;
import dev.chromecdp.policy.Policy;
import dev.chromecdp.relay.server.Ticket;
import dev.chromecdp.transport.Session;
import dev.chromecdp.verbs.Context;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * Hands the element of a ref to Playwright. Refs live in our own world of a page, so the element is
 * put where the host's selector engine looks, under a key of its own.
 */
final class Refs {
  private static final Duration LONGEST = Duration.ofSeconds(5);
  private static final PageScript SCRIPT = PageScript.of(Refs.class, "node.js");
  private static final String KEEP =
      "function (key) { (globalThis[Symbol.for('chrome-cdp')] ??= {})[key] = new WeakRef(this); }";

  private Refs() {}

  /** The keys of the frames that hold the element, from the outside in, and then its own. */
  static List<String> mark(
      Context context, Ticket ticket, Deadline deadline, String tab, String ref) {
    Policy policy = context.policy();
    Boundary boundary =
        new Boundary(
            policy::admits,
            policy::requirePage,
            context::shown,
            id -> ticket.tabs().contains(id),
            () -> {});
    Selector selector = Selector.plain(ref, context.settings(), By.REF);
    try (Page page =
        new Page(
            ticket.attach(tab, deadline), deadline.atMost(LONGEST), context.settings(), boundary)) {
      return page.read(selector, Wait.READY, Refs::mark);
    }
  }

  private static List<String> mark(Element element) {
    Document document = element.document();
    Page page = document.page();
    Session session = document.realm().session();
    String key = UUID.randomUUID().toString();
    JsonNode node =
        page.await(
                session.send(
                    "DOM.describeNode",
                    "objectId",
                    document.remote(SCRIPT, "node", element).objectId()))
            .path("node");
    JsonNode inPage =
        page.await(
                session.send(
                    "DOM.resolveNode",
                    "backendNodeId",
                    node.path("backendNodeId"),
                    "objectGroup",
                    page.objectGroup()))
            .path("object");
    page.await(
        session.send(
            "Runtime.callFunctionOn",
            "objectId",
            inPage.path("objectId"),
            "functionDeclaration",
            KEEP,
            "arguments",
            List.of(Map.of("value", key))));
    document.release();
    return Stream.concat(
            document.owner().stream().flatMap(frame -> mark(frame).stream()), Stream.of(key))
        .toList();
  }
}
