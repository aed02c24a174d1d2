package dev.chromecdp.plugin.read;

import dev.chromecdp.addressing.Detached;
import dev.chromecdp.addressing.Document;
import dev.chromecdp.addressing.Documents;
import dev.chromecdp.addressing.Element;
import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.PageScript;
import dev.chromecdp.core.Failure;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * Gathers what {@code find} may rank, across frames and in reading order.
 *
 * @param role the only role that is wanted, if there is one
 * @param hinted roles that count although they have no name, because the query speaks of them
 * @param needed words without which an element is left out, as {@link Ranking#needed} gives them
 */
record Prospects(
    @Nullable String role, Set<String> hinted, boolean hiddenToo, List<String> needed) {
  static final PageScript SCRIPT = PageScript.of(Prospects.class, "prospects.js");

  record Prospect(Element element, Ranking.Traits traits) {}

  /** Nothing if there is no such region. */
  Optional<List<Prospect>> on(Page page, @Nullable String region) {
    if (region == null) {
      return Optional.of(in(page.documents().top(), null, Ranking.Presence.SHOWN));
    }
    return page
        .documents()
        .askEach(
            document ->
                Optional.of(document.call(SCRIPT, "region", region))
                    .filter(found -> !found.isNull())
                    .map(document::element))
        .stream()
        .flatMap(Optional::stream)
        .filter(element -> Documents.isShown(element.document()))
        .findFirst()
        .map(element -> in(element.document(), element, Ranking.Presence.SHOWN));
  }

  private List<Prospect> in(Document document, @Nullable Element within, Ranking.Presence outer) {
    List<Prospect> found = new ArrayList<>();
    for (JsonNode each : document.call(SCRIPT, "prospects", this, outer, within)) {
      Element element = document.element(each.path(0));
      Ranking.Traits traits =
          new Ranking.Traits(
              each.path(1).asString(),
              each.path(2).asString(),
              each.path(3).asString(),
              each.path(4).asString(),
              each.path(5).asBoolean(),
              Ranking.Presence.valueOf(each.path(6).asString().toUpperCase(Locale.ROOT)));
      if (traits.role().equals("iframe")) {
        found.addAll(inFrame(element, traits.presence()));
      } else {
        found.add(new Prospect(element, traits));
      }
    }
    return found;
  }

  private List<Prospect> inFrame(Element frame, Ranking.Presence presence) {
    for (Documents.Embedded each : frame.document().page().documents().inside(frame.document())) {
      try {
        Document inner = each.document();
        if (inner != null && each.owner().handle() == frame.handle()) {
          return in(inner, null, presence);
        }
      } catch (Failure failure) {
        if (!Detached.explains(failure)) {
          throw failure;
        }
      }
    }
    return List.of();
  }
}
