package dev.chromecdp.addressing.input;

import static java.util.Objects.requireNonNull;

import dev.chromecdp.addressing.Engine;
import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.PageScript;
import dev.chromecdp.core.Json;
import dev.chromecdp.targeting.Tab;
import dev.chromecdp.transport.Session;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * The mouse itself, with some keys held: it knows points and buttons, and no elements. Where it is
 * and what it holds last from one command to the next.
 */
public final class Mouse {
  private static final PageScript GUARD = PageScript.engine("guard.js");

  /** Chrome has decided whether a press becomes a native drag once the mouse is this far away. */
  private static final int DRAG_THRESHOLD = 8;

  private final Page page;
  private final Session session;
  private final State state;
  private final int modifiers;

  private static final class State {
    final Set<Button> down = EnumSet.noneOf(Button.class);
    @Nullable Point at;

    /** Where the left button went down, for as long as that may yet start a native drag. */
    @Nullable Point undecided;

    @Nullable Carried carried;

    volatile Consumer<Point> onlooker = _ -> {};
  }

  /** A native drag that is under way. */
  private record Carried(JsonNode data, Point from) {}

  public Mouse(Page page, Set<Modifier> held) {
    this.page = page;
    session = page.tab().session();
    state = session.attachments().get(State.class, State::new);
    modifiers = Modifier.mask(held);
  }

  /** Tells one onlooker, in place of any other, where the mouse rests, presses or lets go. */
  public static void showTo(Tab tab, Consumer<Point> onlooker) {
    tab.session().attachments().get(State.class, State::new).onlooker = onlooker;
  }

  /** Lets every button go with no drop and no click, and waits for nothing. */
  public static void letGo(Tab tab) {
    State state = tab.session().attachments().get(State.class, State::new);
    Point at = state.at;
    for (Button button : Button.values()) {
      if (at != null && state.down.contains(button)) {
        var _ = abandon(tab, state, at, button);
      }
    }
  }

  /** Where we last put it in this tab. */
  public Optional<Point> position() {
    return Optional.ofNullable(state.at);
  }

  public boolean isDown(Button button) {
    return state.down.contains(button);
  }

  /** Whether a native drag, that of HTML's drag and drop, is under way. */
  public boolean isCarrying() {
    return state.carried != null;
  }

  /** Moves with whatever is held, and returns once the page has seen it. */
  public void moveTo(Point point) {
    page.tab().requireResponsive();
    state.at = point;
    Point pressed = state.undecided;
    if (isCarrying()) {
      // To a renderer this is "dragOver", but for one that the drag is new to, which ignores that.
      page.await(carry("dragEnter", point, requireNonNull(state.carried)));
    } else if (pressed != null) {
      state.undecided = pressed.distanceTo(point) < DRAG_THRESHOLD ? pressed : null;
      moveIntercepting(pressed, point);
    } else if (state.down.isEmpty()) {
      CompletableFuture<JsonNode> moved = move(point);
      // A move waits for the next frame unless another event follows. The page never sees this one.
      page.await(send("mouseReleased", point, null, 0));
      page.await(moved);
    } else {
      page.await(move(point));
    }
  }

  /** Presses and releases {@code count} times. */
  public void click(Point point, Button button, int count) {
    if (isCarrying()) {
      page.await(abandon(point));
    }
    List<CompletableFuture<JsonNode>> sent = new ArrayList<>();
    for (int click = 1; click <= count; click++) {
      sent.add(down(point, button, click));
      sent.add(up(point, button, click));
    }
    sent.forEach(page::await);
  }

  public void press(Point point, Button button) {
    page.await(down(point, button, 1));
  }

  /** Lets a button go, which drops what a native drag carries. */
  public void release(Point point, Button button) {
    Carried carried = button == Button.LEFT ? state.carried : null;
    page.await(up(point, button, 1));
    // The renderer that began a drag takes no mouse input until it is told of the end, and a drop
    // in
    // another frame's renderer does not tell it.
    if (carried != null && page.tab().frames().several() && !saw("dragend")) {
      page.await(carry("dragCancel", carried.from(), carried));
    }
  }

  /** Lets the left button go with no drop and no click. It need not be waited for. */
  public CompletableFuture<JsonNode> abandon(Point point) {
    return abandon(page.tab(), state, point, Button.LEFT);
  }

  private static CompletableFuture<JsonNode> abandon(
      Tab tab, State state, Point point, Button button) {
    Session session = tab.session();
    Carried carried = button == Button.LEFT ? state.carried : null;
    state.down.remove(button);
    state.undecided = null;
    if (carried != null) {
      state.carried = null;
      Point from = carried.from();
      return session.send(
          "Input.dispatchDragEvent",
          "type",
          "dragCancel",
          "x",
          from.x(),
          "y",
          from.y(),
          "data",
          carried.data());
    }
    // Chrome makes a click of any release over what was pressed, so the guard has to swallow it.
    return Engine.tellEach(tab, GUARD, "muteClick")
        .completeOnTimeout(true, tab.dialog().isPresent() ? 0 : 5, TimeUnit.SECONDS)
        .thenCompose(
            _ ->
                session.send(
                    "Input.dispatchMouseEvent",
                    "type",
                    "mouseReleased",
                    "x",
                    point.x(),
                    "y",
                    point.y(),
                    "button",
                    button));
  }

  public void wheel(Point point, double right, double down) {
    Map<String, Object> event = event("mouseWheel", point);
    event.putAll(Map.of("deltaX", right, "deltaY", down));
    page.await(page.input("Input.dispatchMouseEvent", event));
  }

  /** Stays as it is for a while. */
  public void rest(Duration time) {
    page.deadline().pause(time);
  }

  /**
   * Takes over a native drag that this move starts, which the system would otherwise run with the
   * person's own mouse. Their drags work again as soon as the move is over.
   */
  private void moveIntercepting(Point pressed, Point point) {
    CompletableFuture<JsonNode> intercepted = new CompletableFuture<>();
    Runnable deafen = session.on("Input.dragIntercepted", intercepted::complete);
    try {
      var _ = saw("dragstart");
      page.call("Input.setInterceptDrags", "enabled", true);
      page.await(move(point));
      if (saw("dragstart") || intercepted.isDone()) {
        state.carried = new Carried(page.await(intercepted).path("data"), pressed);
        state.undecided = null;
      }
    } finally {
      session.post("Input.setInterceptDrags", "enabled", false);
      deafen.run();
    }
  }

  private boolean saw(String dragEvent) {
    return page.documents()
        .askEach(document -> document.call(GUARD, "takeDrag", dragEvent).asBoolean())
        .contains(true);
  }

  private CompletableFuture<JsonNode> down(Point point, Button button, int clickCount) {
    state.down.add(button);
    state.undecided = button == Button.LEFT ? point : null;
    return send("mousePressed", point, button, clickCount);
  }

  private CompletableFuture<JsonNode> up(Point point, Button button, int clickCount) {
    state.down.remove(button);
    state.undecided = null;
    Carried carried = state.carried;
    if (button != Button.LEFT || carried == null) {
      return send("mouseReleased", point, button, clickCount);
    }
    state.carried = null;
    state.onlooker.accept(point);
    return carry("drop", point, carried);
  }

  private CompletableFuture<JsonNode> move(Point point) {
    return send("mouseMoved", point, state.down.stream().findFirst().orElse(null), 0);
  }

  private CompletableFuture<JsonNode> carry(String type, Point point, Carried carried) {
    Map<String, Object> event = event(type, point);
    event.put("data", carried.data());
    return page.input("Input.dispatchDragEvent", event);
  }

  private CompletableFuture<JsonNode> send(
      String type, Point point, @Nullable Button button, int clickCount) {
    Map<String, Object> event = event(type, point);
    event.put("button", button == null ? "none" : button);
    event.put("buttons", state.down.stream().mapToInt(Button::bit).sum());
    if (!type.equals("mouseMoved")) {
      state.onlooker.accept(point);
    }
    event.put("clickCount", clickCount);
    event.put("force", state.down.isEmpty() ? 0 : 0.5);
    return page.input("Input.dispatchMouseEvent", event);
  }

  private Map<String, Object> event(String type, Point point) {
    return Json.object("type", type, "x", point.x(), "y", point.y(), "modifiers", modifiers);
  }
}
