package dev.chromecdp.addressing;

import dev.chromecdp.core.Failure;
import dev.chromecdp.targeting.Frame;
import dev.chromecdp.targeting.Realm;
import dev.chromecdp.targeting.Tab;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The documents of a page's frames, each judged by the policy by its own origin. */
public final class Documents {
  private final Page page;
  private @Nullable List<Frame> frames;
  private boolean flat;

  /**
   * A frame inside a document.
   *
   * @param document null if the policy refuses it, or it has none yet
   */
  public record Embedded(
      Document parent, Frame frame, @Nullable Document document, boolean refused) {
    public Element owner() {
      return parent.ownerOf(frame.id());
    }
  }

  Documents(Page page) {
    this.page = page;
  }

  /** The top document. While the tab is between two, it waits for the next. */
  public Document top() {
    Tab tab = page.tab();
    tab.requireResponsive();
    page.await(tab.frames().reported());
    page.await(tab.wakefulness().woken());
    Realm realm = page.await(tab.frames().realm(tab.id(), Engine.WORLD));
    // The tab may have gone elsewhere since the command began.
    page.boundary()
        .require()
        .accept(tab.frames().origin(tab.id()).orElseGet(() -> tab.info(page.deadline()).url()));
    return new Document(page, realm, null);
  }

  /** The top document and every other that may be touched, each before those inside it. */
  public List<Document> all() {
    return withDescendants(top()).toList();
  }

  public List<Embedded> inside(Document parent) {
    if (frames == null) {
      frames = page.tab().frames().several() ? page.tab().frames().all(page.deadline()) : List.of();
    }
    return frames.stream()
        .filter(frame -> frame.parentId().equals(parent.realm().frameId()))
        .map(
            frame -> {
              boolean refused = !page.boundary().admits().test(addressOf(frame.id(), frame.url()));
              Optional<Realm> realm =
                  page.tab().frames().present(frame.id(), Engine.WORLD).filter(_ -> !refused);
              return new Embedded(
                  parent,
                  frame,
                  realm.map(found -> new Document(page, found, parent)).orElse(null),
                  refused);
            })
        .toList();
  }

  /** The document in a frame element, if it has one. Fails if the policy refuses it. */
  public Optional<Document> heldBy(Element owner) {
    return inside(owner.document()).stream()
        .filter(embedded -> embedded.owner().handle() == owner.handle())
        .findFirst()
        .map(
            embedded -> {
              if (embedded.refused()) {
                page.boundary()
                    .require()
                    .accept(addressOf(embedded.frame().id(), embedded.frame().url()));
              }
              return embedded.document();
            });
  }

  /** Whether the policy refuses any frame of the page. */
  public boolean anyRefused() {
    return all().stream().flatMap(each -> inside(each).stream()).anyMatch(Embedded::refused);
  }

  /** Asks each document in turn. A frame that goes away meanwhile is left out. */
  public <T> List<T> askEach(Function<Document, T> question) {
    return askAll(document -> () -> question.apply(document));
  }

  /** As {@link #askEach}, but each question is on its way before the first answer is awaited. */
  <T> List<T> askAll(Function<Document, Supplier<T>> question) {
    List<T> answers = new ArrayList<>();
    for (Supplier<T> answer : all().stream().map(question).toList()) {
      try {
        answers.add(answer.get());
      } catch (Failure failure) {
        if (answers.isEmpty() || !Detached.explains(failure)) {
          throw failure;
        }
      }
    }
    return answers;
  }

  /**
   * Whether a person can see and reach a document: none of the frames around it is hidden or shut
   * out.
   */
  public static boolean isShown(Document document) {
    return document
        .owner()
        .map(frame -> frame.call(Finder.SCRIPT, "isShown").asBoolean() && isShown(frame.document()))
        .orElse(true);
  }

  /**
   * Reads the page with its closed shadow roots. If {@code thoroughly}, also with the controls that
   * only a listener or {@code ElementInternals} makes.
   */
  public <T> T seeingAll(boolean thoroughly, Supplier<T> reading) {
    return Unseen.include(page, all(), thoroughly, reading);
  }

  /** While {@code flat}, scripts take it that no shadow root has an element in it. */
  <T> T reading(boolean flat, Supplier<T> reading) {
    boolean before = this.flat;
    this.flat = flat;
    try {
      return reading.get();
    } finally {
      this.flat = before;
    }
  }

  boolean areFlat() {
    return flat;
  }

  void refresh() {
    frames = null;
  }

  private Stream<Document> withDescendants(Document document) {
    return Stream.concat(
        Stream.of(document),
        inside(document).stream()
            .flatMap(child -> Stream.ofNullable(child.document()))
            .flatMap(this::withDescendants));
  }

  private String addressOf(String frameId, String url) {
    return page.tab().frames().origin(frameId).orElse(url);
  }
}
