package dev.chromecdp.plugin.act;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toSet;

import dev.chromecdp.addressing.Document;
import dev.chromecdp.addressing.Listening;
import dev.chromecdp.addressing.Page;
import dev.chromecdp.targeting.Realm;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** What a page listens for, which script cannot see. */
final class Listeners {
  private static final Set<String> MOVES = Set.of("mousemove", "pointermove");
  private static final Set<String> RELEASES = Set.of("mouseup", "pointerup");

  /** What listens for more kinds of event than this listens for all, as a framework's root does. */
  private static final int CATCH_ALL = 40;

  private Listeners() {}

  /**
   * Whether the page could have followed a drag without showing it. To hear every release in the
   * document is no sign of that: menus do it in order to close.
   */
  static boolean couldFollowDrag(Document document) {
    Page page = document.page();
    Realm main = page.await(page.tab().frames().realm(document.realm().frameId(), Realm.MAIN));
    try {
      JsonNode root = global(page, main, "document");
      int rootId = nodeId(page, main, root);
      int pressedIn =
          nodeId(page, main, document.remote(Reaction.SCRIPT, "pressedTree").objectId());
      JsonNode tree =
          page.await(
                  main.session()
                      .send(
                          "DOM.resolveNode",
                          "backendNodeId",
                          pressedIn,
                          "objectGroup",
                          page.objectGroup()))
              .at("/object/objectId");
      return Stream.of(global(page, main, "window"), root, tree)
          .flatMap(object -> typesByNode(page, main, object).entrySet().stream())
          .filter(node -> node.getValue().size() < CATCH_ALL)
          .anyMatch(
              node ->
                  !Collections.disjoint(node.getValue(), MOVES)
                      || (node.getKey() != rootId
                          && !Collections.disjoint(node.getValue(), RELEASES)));
    } finally {
      main.session().post("Runtime.releaseObjectGroup", "objectGroup", page.objectGroup());
    }
  }

  private static int nodeId(Page page, Realm main, Object objectId) {
    return page.await(main.session().send("DOM.describeNode", "objectId", objectId))
        .at("/node/backendNodeId")
        .asInt();
  }

  private static JsonNode global(Page page, Realm main, String name) {
    return page.await(
            main.session()
                .send(
                    "Runtime.evaluate",
                    "expression",
                    name,
                    "uniqueContextId",
                    main.uniqueId(),
                    "objectGroup",
                    page.objectGroup()))
        .at("/result/objectId");
  }

  private static Map<Integer, Set<String>> typesByNode(Page page, Realm main, JsonNode object) {
    return page.await(Listening.under(main, object, -1))
        .collect(
            groupingBy(
                listener -> listener.path("backendNodeId").asInt(0),
                mapping(listener -> listener.path("type").asString(), toSet())));
  }
}
