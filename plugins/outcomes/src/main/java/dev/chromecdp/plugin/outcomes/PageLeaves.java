package dev.chromecdp.plugin.outcomes;

import dev.chromecdp.core.Redaction;
import dev.chromecdp.core.Regex;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.Written;
import dev.chromecdp.targeting.Dialog;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;

/** The leaves about the address, the document and its dialog. */
final class PageLeaves {
  private static final int PREVIEW = 200;
  private static final String LOADING = "a page that is still loading";

  private PageLeaves() {}

  static Assertion url(Assertion.Name name, Written node) {
    Claim.fields(node, "pattern");
    Regex pattern = node.field("pattern").regex();
    Judgement.Leaf leaf =
        new Judgement.Leaf(
            name,
            "an address that matches " + Text.mention(pattern.toString()),
            "pattern",
            pattern.toString());
    return scene -> {
      String url = scene.url();
      String shown = scene.context().shown(url);
      return leaf.saw(pattern.foundIn(url), shown, "url", shown);
    };
  }

  /** Playbooks write {@code pattern} for {@code contains}, and mean a substring or a regex. */
  static Assertion text(Assertion.Name name, Written node, Claim claim) {
    Claim.fields(node, "selector", "contains", "pattern");
    String selector = node.field("selector").optional().map(Written::text).orElse("body");
    boolean loose = node.field("pattern").given();
    if (loose && node.field("contains").given()) {
      node.wrong("has both contains and pattern; keep one");
    }
    String wanted = node.field(loose ? "pattern" : "contains").text();
    Predicate<String> regex = loose ? Regex.orSubstring(wanted)::foundIn : _ -> false;
    int question =
        claim.ask(new Claim.Question(loose ? "whole text" : "text", node.path(), selector, wanted));
    Judgement.Leaf leaf =
        new Judgement.Leaf(
            name,
            "%s to contain %s".formatted(selector, Text.mention(wanted)),
            "selector",
            selector,
            "contains",
            wanted);
    return scene -> {
      if (scene.isHeldUp()) {
        return leaf.unknowable(Scene.HELD_UP);
      }
      JsonNode answer = scene.answer(question);
      String text = answer.path("text").asString("");
      boolean holds = answer.has("text") && (answer.path("has").asBoolean() || regex.test(text));
      if (!holds && scene.isLoading()) {
        return leaf.unsure(LOADING);
      }
      String preview = Text.cut(Redaction.text(Text.cut(text, 10 * PREVIEW)), PREVIEW);
      return leaf.saw(
          holds,
          answer.has("text") ? Text.quote(preview) : "no such element",
          "text_preview",
          preview,
          "text_length",
          answer.path("length").asInt(0));
    };
  }

  static Assertion count(Assertion.Name name, Written node, Claim claim) {
    Claim.fields(node, "selector", "op", "value");
    String selector = node.field("selector").text();
    Comparison wanted = Comparison.ofCount(node);
    int question = claim.ask(new Claim.Question("count", node.path(), selector, null));
    Judgement.Leaf leaf =
        new Judgement.Leaf(
            name,
            "%s of %s".formatted(wanted, selector),
            "selector",
            selector,
            "op",
            wanted.op(),
            "target",
            wanted.target());
    return scene -> {
      if (scene.isHeldUp()) {
        return leaf.unknowable(Scene.HELD_UP);
      }
      int count = scene.answer(question).path("count").asInt();
      return scene.isLoading() && !wanted.isDecidedByAtLeast(count)
          ? leaf.unsure(LOADING, "observed", count)
          : leaf.saw(wanted.holds(count), String.valueOf(count), "observed", count);
    };
  }

  static Assertion noDialog(Assertion.Name name, Written node) {
    Claim.fields(node);
    Judgement.Leaf leaf = new Judgement.Leaf(name, "no native dialog");
    return scene ->
        leaf.saw(
            !scene.isHeldUp(),
            scene.isHeldUp()
                ? "an open " + scene.context().tab().dialog().map(Dialog::type).orElse("dialog")
                : "none",
            "dialog_open",
            scene.isHeldUp());
  }
}
