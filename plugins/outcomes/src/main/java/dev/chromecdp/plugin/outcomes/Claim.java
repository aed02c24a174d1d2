package dev.chromecdp.plugin.outcomes;

import dev.chromecdp.core.Problem;
import dev.chromecdp.core.Written;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An assertion that has been read, with the questions that its leaves have for the page. */
final class Claim {
  private static final int MOST_NODES = 1000;
  private static final int DEEPEST = 32;
  private static final List<String> KINDS =
      List.of(
          "url",
          "dom_text",
          "dom_count",
          "network",
          "no_dialog",
          "screenshot_class",
          "image_qa",
          "performance",
          "console",
          "and",
          "or",
          "not");
  private static final Assertion INVALID =
      _ -> {
        throw new IllegalStateException("an invalid assertion was judged");
      };

  private final List<Question> questions = new ArrayList<>();
  private final Assertion root;
  private int nodes;

  /** What scene.js is asked: {@code text}, {@code whole text}, {@code count} or {@code timings}. */
  record Question(
      String about, String path, @Nullable String selector, @Nullable String contains) {}

  /** Notes what is wrong in {@code written}'s problems, and may be judged only if nothing is. */
  Claim(Written written) {
    root = read(written, 0);
  }

  /** Fails with every problem that the text has. */
  static Claim parse(String text) {
    Written written = Written.of(Written.parse(text, "the assertion"));
    Claim claim = new Claim(written);
    refuse(written.problems());
    return claim;
  }

  static void refuse(List<Problem> problems) {
    if (!problems.isEmpty()) {
      throw Problem.refusal(
          "the assertion", problems, "chrome-cdp assert --help shows each kind's fields");
    }
  }

  /** Every leaf's fields are {@code kind} and these. */
  static void fields(Written node, String... keys) {
    node.only(Stream.concat(Stream.of("kind"), Stream.of(keys)).toArray(String[]::new));
  }

  /** Checks the fields of a leaf about a measurement. Ours are always fresh. */
  static void measured(Written node) {
    var _ = node.field("schema_version").whole(1, 1);
    var _ = node.field("max_age_ms").whole(0, 300_000);
  }

  List<Question> questions() {
    return questions;
  }

  Judgement judge(Scene scene) {
    return root.judge(scene);
  }

  /** Gives the number by which the scene has the answer. */
  int ask(Question question) {
    questions.add(question);
    return questions.size() - 1;
  }

  private Assertion read(Written node, int depth) {
    if (++nodes > MOST_NODES || depth > DEEPEST) {
      if (nodes <= MOST_NODES + 1) {
        node.wrong("is past the limit of %d parts, nested %d deep".formatted(MOST_NODES, DEEPEST));
      }
      return INVALID;
    }
    if (!node.require(node.json().isObject(), "an object with a kind")) {
      return INVALID;
    }
    Assertion.Name name = new Assertion.Name(node.path(), node.field("kind").oneOf(KINDS));
    return switch (name.kind()) {
      case "url" -> PageLeaves.url(name, node);
      case "dom_text" -> PageLeaves.text(name, node, this);
      case "dom_count" -> PageLeaves.count(name, node, this);
      case "no_dialog" -> PageLeaves.noDialog(name, node);
      case "network" -> LogLeaves.network(name, node);
      case "console" -> LogLeaves.console(name, node);
      case "performance" -> Metrics.leaf(name, node, this);
      case "screenshot_class" -> PictureLeaves.likeness(name, node);
      case "image_qa" -> PictureLeaves.question(name, node);
      case "and", "or" -> {
        fields(node, "children");
        yield Logic.join(
            name.kind(),
            node.field("children").items().stream().map(child -> read(child, depth + 1)).toList());
      }
      case "not" -> {
        fields(node, "child");
        yield Logic.not(read(node.field("child"), depth + 1));
      }
      default -> INVALID;
    };
  }
}
