package dev.chromecdp.addressing;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.targeting.Realm;
import dev.chromecdp.targeting.Thrown;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The document of one frame, as one command sees it. Calls fail once it has been replaced. */
public final class Document {
  private static final PageScript CALL = PageScript.engine("call.js");
  private static final String CALLER =
      "(json, ...nodes) => chromeCdp.modules['%s'].call(json, nodes)".formatted(CALL.id());

  private final Page page;
  private final Realm realm;
  private final @Nullable Document parent;

  private record Present(Set<PageScript> scripts) {}

  private record Owners(Map<String, Integer> handles) {}

  /** A node that the protocol names, as an argument of a call. It need not be in the document. */
  public record Remote(String objectId) {}

  Document(Page page, Realm realm, @Nullable Document parent) {
    this.page = page;
    this.realm = realm;
    this.parent = parent;
  }

  public Page page() {
    return page;
  }

  public Realm realm() {
    return realm;
  }

  /** The element of a handle that a script here gave. */
  public Element element(JsonNode handle) {
    return new Element(this, handle.asInt());
  }

  /** The frame element that holds this document, unless it is the top one. */
  public Optional<Element> owner() {
    return Optional.ofNullable(parent).map(outer -> outer.ownerOf(realm.frameId()));
  }

  /** The element that the protocol knows by this {@code backendNodeId}, if it is one. */
  public Optional<Element> adopt(int backendNodeId) {
    JsonNode handle = call(Unseen.SCRIPT, "element", page.await(resolve(backendNodeId)));
    release();
    return handle.isNull() ? Optional.empty() : Optional.of(element(handle));
  }

  /**
   * Calls a function that a script exports, and gives what it returns or promises. Arguments go as
   * JSON, and an {@link Element} as itself.
   */
  public JsonNode call(PageScript script, String function, @Nullable Object... arguments) {
    return ask(script, function, arguments).get();
  }

  /** As {@link #call}, but it returns at once, and what it gives waits for the result. */
  public Supplier<JsonNode> ask(PageScript script, String function, @Nullable Object... arguments) {
    page.tab().requireResponsive();
    CompletableFuture<JsonNode> reply = send(script, function, arguments);
    return () -> read(page.await(reply));
  }

  /** As {@link #call}, for a function that returns a node. It lasts until {@link #release}. */
  public Remote remote(PageScript script, String function, @Nullable Object... arguments) {
    page.tab().requireResponsive();
    JsonNode reply = page.await(send(script, function, arguments));
    if (reply.has("exceptionDetails") || !reply.path("result").has("objectId")) {
      throw new IllegalStateException(function + " gave no node, but " + read(reply));
    }
    return new Remote(reply.path("result").path("objectId").asString());
  }

  /** Sends a call without waiting. {@link #read} makes a result of its reply. */
  public CompletableFuture<JsonNode> send(
      PageScript script, String function, @Nullable Object... arguments) {

    Set<PageScript> present =
        realm.attachments().get(Present.class, () -> new Present(new HashSet<>())).scripts();
    synchronized (present) {
      StringBuilder missing = new StringBuilder();
      CALL.appendMissing(present, missing);
      script.appendMissing(present, missing);
      if (!missing.isEmpty()) {
        realm
            .session()
            .post(
                "Runtime.evaluate",
                "expression",
                missing.append('0').toString(),
                "uniqueContextId",
                realm.uniqueId());
      }
    }
    return realm
        .session()
        .send(
            "Runtime.callFunctionOn",
            "functionDeclaration",
            CALLER,
            "uniqueContextId",
            realm.uniqueId(),
            "arguments",
            packed(script, function, arguments),
            "objectGroup",
            page.objectGroup(),
            "awaitPromise",
            true);
  }

  public JsonNode read(JsonNode reply) {
    if (reply.has("exceptionDetails")) {
      Thrown thrown = Thrown.of(reply.path("exceptionDetails"));
      throw new Failure(
              ErrorCode.CDP_ERROR,
              "the page engine failed: " + thrown.message(),
              "read the page again, and please report this")
          .with("stack", thrown.stack());
    }
    String answer = reply.path("result").path("value").asString();
    if (answer.equals("!")) {
      throw new Detached();
    }
    JsonNode result = Json.parse(answer.substring(1));
    return answer.startsWith("=")
        ? result
        : call(
            CALL,
            "number",
            result.path("ticket"),
            page.refNumbers()
                .reserve(result.path("count").asInt(), result.path("highest").asLong()));
  }

  Element ownerOf(String frameId) {
    Map<String, Integer> handles =
        realm
            .attachments()
            .get(Owners.class, () -> new Owners(new ConcurrentHashMap<>()))
            .handles();
    Integer handle = handles.get(frameId);
    if (handle == null) {
      handle =
          adopt(
                  page.await(realm.session().send("DOM.getFrameOwner", "frameId", frameId))
                      .path("backendNodeId")
                      .asInt())
              .orElseThrow(Detached::new)
              .handle();
      handles.put(frameId, handle);
    }
    return new Element(this, handle);
  }

  /** The node as an argument for calls here, until {@link #release}. */
  public CompletableFuture<Remote> resolve(int backendNodeId) {
    return realm
        .session()
        .send(
            "DOM.resolveNode",
            "backendNodeId",
            backendNodeId,
            "executionContextId",
            realm.id(),
            "objectGroup",
            page.objectGroup())
        .thenApply(reply -> new Remote(reply.path("object").path("objectId").asString()));
  }

  public void release() {
    realm.session().post("Runtime.releaseObjectGroup", "objectGroup", page.objectGroup());
  }

  /**
   * One text, and then the nodes. Chrome compiles each value that it is given, and the extension's
   * route would sort an object's keys and drop its nulls.
   */
  private List<Object> packed(PageScript script, String function, @Nullable Object... arguments) {
    List<Object> sent = new ArrayList<>();
    List<@Nullable Object> words =
        new ArrayList<>(List.of(script.id(), function, page.documents().areFlat()));
    for (Object each : arguments) {
      if (each instanceof Remote remote) {
        sent.add(Map.of("objectId", remote.objectId()));
        words.add(Map.of("$node", sent.size()));
      } else {
        words.add(each instanceof Element element ? Map.of("$element", element.handle()) : each);
      }
    }
    sent.addFirst(Map.of("value", Json.writeExactly(words)));
    return sent;
  }
}
