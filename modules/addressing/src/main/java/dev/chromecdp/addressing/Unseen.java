package dev.chromecdp.addressing;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.targeting.Realm;
import dev.chromecdp.transport.CdpError;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;

/**
 * Hands the page engine what script cannot see: closed shadow roots, and which elements have click
 * listeners. Chrome is asked while the page is read, and the page is read again only if there is
 * news.
 */
final class Unseen {
  static final PageScript SCRIPT = PageScript.engine("unseen.js");

  private static final int MOST_NEW_LISTENERS = 1000;

  /** What a document has been handed, by {@code backendNodeId}. */
  private record Handed(Set<Integer> roots, Set<Integer> listeners) {}

  /** A document as the protocol names it. */
  private record Itself(CompletableFuture<JsonNode> reply) {}

  /**
   * By how much Chrome's count still exceeded ours after the last search, as it does for a refused
   * frame.
   */
  private record Excess(AtomicInteger count) {}

  /** Whether the page has been seen to have shadow roots. */
  private record Shadowed(AtomicBoolean ever) {}

  private Unseen() {}

  static <T> T include(
      Page page, List<Document> documents, boolean thoroughly, Supplier<T> reading) {
    List<BooleanSupplier> checks = new ArrayList<>();
    AtomicBoolean shadows = new AtomicBoolean();
    documents.stream()
        .collect(Collectors.groupingBy(document -> document.realm().session()))
        .forEach(
            (session, sharing) -> {
              // This counts the children of all shadow roots, open or closed.
              CompletableFuture<Integer> count =
                  session
                      .send("DOM.performSearch", "query", ":host>:not(chrome-cdp)")
                      .thenApply(
                          reply -> {
                            session.post(
                                "DOM.discardSearchResults", "searchId", reply.path("searchId"));
                            shadows.compareAndSet(false, reply.path("resultCount").asInt() > 0);
                            return reply.path("resultCount").asInt();
                          });
              checks.add(() -> handRoots(page, sharing, page.await(count)));
              if (thoroughly) {
                var found =
                    count.thenCompose(
                        children ->
                            children > 0
                                ? Listening.forClicksInShadows(session)
                                : CompletableFuture.completedFuture(
                                    Map.<String, List<Integer>>of()));
                for (Document document : sharing) {
                  checks.add(
                      () ->
                          handListeners(
                              document,
                              page.await(found)
                                  .getOrDefault(document.realm().frameId(), List.of())));
                }
              }
            });
    for (Document document : thoroughly ? documents : List.<Document>of()) {
      page.tab()
          .frames()
          .present(document.realm().frameId(), Realm.MAIN)
          .map(Listening::forClicks)
          .ifPresent(found -> checks.add(() -> handListeners(document, page.await(found))));
      CompletableFuture<JsonNode> shallow = document.send(Internals.SCRIPT, "suspects", false);
      checks.add(
          () ->
              Internals.hand(
                  document,
                  shadows.get()
                      ? document.call(Internals.SCRIPT, "suspects", true)
                      : document.read(page.await(shallow))));
    }
    // Looking for shadow roots is a visit to each element, which a page that had none is spared.
    AtomicBoolean had =
        documents
            .getFirst()
            .realm()
            .attachments()
            .get(Shadowed.class, () -> new Shadowed(new AtomicBoolean()))
            .ever();
    boolean flat = !had.get();
    Supplier<T> first = settled(() -> page.documents().reading(flat, reading));
    boolean news = false;
    for (BooleanSupplier check : checks) {
      try {
        news |= check.getAsBoolean();
      } catch (CdpError _) {
        // The frame has gone since, and what it had with it.
      }
    }
    had.compareAndSet(false, shadows.get());
    return news || (flat && shadows.get()) ? reading.get() : first.get();
  }

  /**
   * Reads now, and keeps a failure for later, since it may be for want of what Chrome will tell.
   */
  private static <T> Supplier<T> settled(Supplier<T> reading) {
    try {
      T value = reading.get();
      return () -> value;
    } catch (Failure failure) {
      if (failure.code() == ErrorCode.TARGET_TIMEOUT || failure.code() == ErrorCode.CANCELLED) {
        throw failure;
      }
      return () -> {
        throw failure;
      };
    }
  }

  private static boolean handRoots(Page page, List<Document> documents, int counted) {
    AtomicInteger excess =
        documents
            .getFirst()
            .realm()
            .attachments()
            .get(Excess.class, () -> new Excess(new AtomicInteger()))
            .count();
    IntSupplier unknown =
        () ->
            counted
                - documents.stream()
                    .mapToInt(document -> document.call(SCRIPT, "shadowChildren").asInt())
                    .sum();
    if (counted == 0 || unknown.getAsInt() == excess.get()) {
      return false;
    }
    boolean news = false;
    for (Document document : documents) {
      JsonNode tree =
          page.await(
              itself(document)
                  .thenCompose(
                      id ->
                          document
                              .realm()
                              .session()
                              .send(
                                  "DOM.describeNode",
                                  "objectId",
                                  id,
                                  "depth",
                                  -1,
                                  "pierce",
                                  true)));
      List<Integer> roots = new ArrayList<>();
      collectClosedRoots(tree.path("node"), roots);
      news |=
          hand(
              document,
              "closedRoots",
              roots.stream().filter(handed(document).roots()::add).toList());
    }
    excess.set(unknown.getAsInt());
    return news;
  }

  private static void collectClosedRoots(JsonNode node, List<Integer> roots) {
    if (node.path("shadowRootType").asString("").equals("closed")) {
      roots.add(node.path("backendNodeId").asInt());
    }
    node.path("shadowRoots").forEach(root -> collectClosedRoots(root, roots));
    node.path("children").forEach(child -> collectClosedRoots(child, roots));
  }

  private static boolean handListeners(Document document, List<Integer> nodes) {
    return hand(
        document,
        "listeners",
        nodes.stream()
            .filter(handed(document).listeners()::add)
            .limit(MOST_NEW_LISTENERS)
            .toList());
  }

  /** Says whether the document made something of them. */
  private static boolean hand(Document document, String function, List<Integer> nodes) {
    if (nodes.isEmpty()) {
      return false;
    }
    List<CompletableFuture<Optional<Document.Remote>>> asked =
        nodes.stream()
            .map(
                node ->
                    document
                        .resolve(node)
                        .thenApply(Optional::of)
                        .exceptionally(_ -> Optional.empty()))
            .toList();
    try {
      return document
          .call(
              SCRIPT,
              function,
              asked.stream().flatMap(node -> document.page().await(node).stream()).toArray())
          .asBoolean();
    } finally {
      document.release();
    }
  }

  private static Handed handed(Document document) {
    return document
        .realm()
        .attachments()
        .get(
            Handed.class,
            () -> new Handed(ConcurrentHashMap.newKeySet(), ConcurrentHashMap.newKeySet()));
  }

  private static CompletableFuture<String> itself(Document document) {
    Realm realm = document.realm();
    return realm
        .attachments()
        .get(
            Itself.class,
            () ->
                new Itself(
                    realm
                        .session()
                        .send(
                            "Runtime.evaluate",
                            "expression",
                            "document",
                            "uniqueContextId",
                            realm.uniqueId())))
        .reply()
        .thenApply(reply -> reply.path("result").path("objectId").asString());
  }
}
