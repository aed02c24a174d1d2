package dev.chromecdp.capture;

import dev.chromecdp.addressing.Document;
import dev.chromecdp.addressing.Element;
import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.PageScript;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import tools.jackson.databind.JsonNode;

/** A page as it is arranged for one picture. Closing it puts back whatever was changed. */
final class Pose implements AutoCloseable {
  private static final PageScript SCRIPT = PageScript.of(Pose.class, "posing.js");

  private final Page page;
  private final List<Document> scrolled = new ArrayList<>();
  private List<Document> bare = List.of();

  Pose(Page page) {
    this.page = page;
  }

  /** From the top, a fixed header is where it belongs and not in the middle of the picture. */
  void fromTop() {
    Document top = page.documents().top();
    scrolled.add(top);
    top.call(SCRIPT, "toTop");
  }

  /** Scrolls the element into view, through the boxes and frames around it. */
  void reveal(Element element) {
    for (Element each = element; each != null; each = each.document().owner().orElse(null)) {
      scrolled.add(each.document());
      each.call(SCRIPT, "noteAround");
    }
    if (element.call(SCRIPT, "reveal").asBoolean()) {
      // A scroll takes a moment to pass from one frame's process to the next.
      scrolled.forEach(document -> document.call(SCRIPT, "drawn"));
    }
  }

  /**
   * To draw beyond the viewport, Chrome takes the scrollbars away, which moves what is centred, and
   * it does not bring them back. So they go before anything is measured, and return on closing.
   */
  void dropScrollbars() {
    bare = page.documents().all();
    page.call("Emulation.setScrollbarsHidden", "hidden", true);
    page.documents().askEach(document -> document.call(SCRIPT, "renewScrollbars"));
  }

  /**
   * Everything is sent before anything is awaited, so a command that is cancelled tidies up too.
   */
  @Override
  public void close() {
    List<CompletableFuture<JsonNode>> sent = new ArrayList<>();
    if (!bare.isEmpty()) {
      page.tab().session().post("Emulation.setScrollbarsHidden", "hidden", false);
    }
    bare.forEach(document -> sent.add(document.send(SCRIPT, "renewScrollbars")));
    scrolled.forEach(document -> sent.add(document.send(SCRIPT, "putBack")));
    for (CompletableFuture<JsonNode> reply : sent) {
      var _ = page.withGrace(() -> page.deadline().poll(reply.handle((_, _) -> true)));
    }
  }
}
