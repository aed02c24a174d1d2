package dev.chromecdp.plugin.outcomes;

import dev.chromecdp.core.Regex;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.Written;
import dev.chromecdp.verbs.Context;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** The leaves about what the viewport looks like. */
final class PictureLeaves {
  private PictureLeaves() {}

  static Assertion likeness(Assertion.Name name, Written node) {
    Claim.fields(node, "class_id", "distance_max");
    String id = node.field("class_id").text(ScreenshotClass.ID, ScreenshotClass.ID_IN_WORDS);
    int most = node.field("distance_max").whole(0, 64);
    Judgement.Leaf leaf =
        new Judgement.Leaf(
            name,
            "a picture within %d of the class %s".formatted(most, id),
            "class_id",
            id,
            "distance_max",
            most);
    return scene -> {
      ScreenshotClass taught = ScreenshotClass.read(id, scene.context().environment());
      if (taught.exemplars().isEmpty()) {
        return leaf.unknowable("a class with no examples; contract teach adds one");
      } else if (scene.isHeldUp()) {
        return leaf.unknowable(Scene.HELD_UP);
      }
      PerceptualHash seen = PerceptualHash.of(scene.picture().image());
      ScreenshotClass.Exemplar nearest =
          Collections.min(
              taught.exemplars(), Comparator.comparingInt(each -> each.distanceTo(seen)));
      int distance = nearest.distanceTo(seen);
      return leaf.saw(
          distance <= most,
          "one at %d from %s".formatted(distance, nearest.name()),
          "distance",
          distance,
          "threshold_recommended",
          taught.threshold(),
          "nearest_exemplar",
          nearest.name());
    };
  }

  static Assertion question(Assertion.Name name, Written node) {
    Claim.fields(node, "question", "expected_pattern");
    String question = node.field("question").text();
    Regex pattern = node.field("expected_pattern").regex();
    Judgement.Leaf leaf =
        new Judgement.Leaf(
            name,
            "an answer that matches " + Text.mention(pattern.toString()),
            "question",
            question,
            "expected_pattern",
            pattern.toString());
    return scene ->
        scene.isHeldUp()
            ? leaf.unknowable(Scene.HELD_UP)
            : answer(question, scene)
                .map(
                    answer ->
                        leaf.saw(
                            pattern.foundIn(answer),
                            Text.mention(answer),
                            "answer",
                            Text.cut(answer, 2000)))
                .orElseGet(
                    () ->
                        leaf.unknowable("no answer; it takes an MCP client that offers sampling"));
  }

  private static Optional<String> answer(String question, Scene scene) {
    Map<List<Object>, String> answers = scene.memory().answers();
    Supplier<List<Object>> key = () -> List.of(question, Arrays.hashCode(scene.picture().bytes()));
    if (!answers.isEmpty() && answers.containsKey(key.get())) {
      return Optional.ofNullable(answers.get(key.get()));
    }
    Context context = scene.context();
    Optional<String> answer =
        context.askModel(question, scene::picture, context.deadline()).map(String::strip);
    answer.ifPresent(text -> answers.put(key.get(), text));
    return answer;
  }
}
