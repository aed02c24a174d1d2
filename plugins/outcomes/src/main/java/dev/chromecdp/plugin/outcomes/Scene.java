package dev.chromecdp.plugin.outcomes;

import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.PageScript;
import dev.chromecdp.capture.Camera;
import dev.chromecdp.capture.ImageFormat;
import dev.chromecdp.capture.Picture;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Problem;
import dev.chromecdp.verbs.Context;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * One look at a tab. The page's part is read at one moment, in one round trip, by the end of which
 * the tab's logs have all that the page did before.
 */
final class Scene {
  static final String HELD_UP = "a native dialog, which holds up the page";
  static final PageScript SCRIPT = PageScript.of(Scene.class, "scene.js");

  private final Context context;
  private final Memory memory;

  private final JsonNode look;
  private @Nullable Picture picture;

  /**
   * What lasts from one look to the next.
   *
   * @param began when the command did
   * @param answers the model's, by question and picture, so that none is paid for twice
   */
  record Memory(Instant began, Map<List<Object>, String> answers) {
    Memory() {
      this(Instant.now(), new HashMap<>());
    }
  }

  Scene(Context context, List<Claim.Question> questions, Memory memory) {
    this.context = context;
    this.memory = memory;
    look = look(context.page(), questions);

    List<Problem> malformed = new ArrayList<>();
    for (int i = 0; i < questions.size(); i++) {
      if (answer(i).has("malformed")) {
        malformed.add(new Problem(questions.get(i).path() + ".selector", "is not a CSS selector"));
      }
    }
    Claim.refuse(malformed);
  }

  /** The viewport, for a command that may take screenshots. */
  static Picture photograph(Context context) {
    context.policy().requireAlso("screenshot");
    return new Camera(ImageFormat.PNG, 100, null).viewport(context.page());
  }

  Context context() {
    return context;
  }

  Memory memory() {
    return memory;
  }

  /** Whether a dialog kept the page from answering. */
  boolean isHeldUp() {
    return look.isMissingNode();
  }

  JsonNode answer(int question) {
    return look.path("answers").path(question);
  }

  /** Whether the parser has more of the document to come. */
  boolean isLoading() {
    return look.path("loading").asBoolean(false);
  }

  String url() {
    return isHeldUp()
        ? context.tab().info(context.page().deadline()).url()
        : look.path("url").asString();
  }

  Picture picture() {
    if (picture == null) {
      picture = photograph(context);
    }
    return picture;
  }

  /** Whether the tab was watched before this command. */
  boolean hasHistory() {
    return context.tab().attachedAt().isBefore(memory.began());
  }

  private static JsonNode look(Page page, List<Claim.Question> questions) {
    try {
      return page.documents().top().call(SCRIPT, "look", questions);
    } catch (Failure failure) {
      if (failure.code() != ErrorCode.DIALOG_OPEN) {
        throw failure;
      }
      return tools.jackson.databind.node.MissingNode.getInstance();
    }
  }
}
