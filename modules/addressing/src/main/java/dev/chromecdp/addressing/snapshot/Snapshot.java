package dev.chromecdp.addressing.snapshot;

import dev.chromecdp.addressing.Detached;
import dev.chromecdp.addressing.Document;
import dev.chromecdp.addressing.Documents;
import dev.chromecdp.addressing.Element;
import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.PageScript;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.settings.Setting;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * What is on a page, across its frames.
 *
 * @param focused the role and name of what has the focus
 * @param modal whether a modal dialog is open, so that the rest is left out
 */
public record Snapshot(
    List<Item> items, List<String> alerts, @Nullable JsonNode focused, boolean modal) {
  private static final PageScript SCRIPT = PageScript.engine("snapshot.js");

  /** {@code budget} is the one that its outline will have, or 0. */
  public static Snapshot of(Page page, int budget) {
    return page.steadily(
        () ->
            page.documents()
                .seeingAll(true, () -> new Reading(budget).read(page.documents().top(), null)));
  }

  /** Only what is inside an element. */
  public static Snapshot within(Element element, int budget) {
    return element
        .document()
        .page()
        .documents()
        .seeingAll(true, () -> new Reading(budget).read(element.document(), element));
  }

  /** Gathers one snapshot from the documents that it spans. */
  private static final class Reading {
    private final int budget;
    private final List<String> alerts = new ArrayList<>();
    private @Nullable JsonNode focused;

    Reading(int budget) {
      this.budget = budget;
    }

    Snapshot read(Document document, @Nullable Element within) {
      // An outline shows no addresses, and they are a third of a page of links.
      JsonNode answer =
          document.call(
              SCRIPT, "snapshot", budget, document.page().settings().get(Setting.JSON), within);
      answer.path("alerts").forEach(alert -> alerts.add(alert.asString()));
      focused = answer.has("focused") ? answer.path("focused") : focused;
      List<Item> items = items(answer.path("items"), document);
      return new Snapshot(items, alerts, focused, answer.path("modal").asBoolean());
    }

    private List<Item> items(JsonNode array, Document document) {
      List<Item> items = new ArrayList<>(array.size());
      for (JsonNode json : array) {
        Item item =
            new Item(
                text(json, "r"),
                text(json, "n"),
                text(json, "e"),
                text(json, "v"),
                json.has("s")
                    ? json.path("s").valueStream().map(JsonNode::asString).toList()
                    : List.of(),
                text(json, "u"),
                text(json, "x"),
                json.has("w"),
                json.has("c") ? items(json.path("c"), document) : List.of());
        Item whole = json.has("f") ? withFrame(item, document, json.path("f").asInt()) : item;
        if (!json.has("f") || !whole.children().isEmpty() || !whole.note().isEmpty()) {
          items.add(whole);
        }
      }
      return items;
    }

    private Item withFrame(Item frame, Document parent, int handle) {
      String why = "it is not loaded, or does not answer";
      for (Documents.Embedded each : parent.page().documents().inside(parent)) {
        try {
          Document inner = each.document();
          if (each.owner().handle() == handle && inner != null) {
            return frame.withChildren(read(inner, null).items());
          }
          why =
              each.owner().handle() == handle && each.refused()
                  ? "its origin is refused by policy"
                  : why;
        } catch (Failure failure) {
          if (!Detached.explains(failure)) {
            throw failure;
          }
        }
      }
      return new Item(
          frame.role(), frame.name(), "", "", List.of(), "", why, frame.inView(), List.of());
    }

    private static String text(JsonNode json, String key) {
      JsonNode value = json.get(key);
      return value == null ? "" : value.asString();
    }
  }
}
