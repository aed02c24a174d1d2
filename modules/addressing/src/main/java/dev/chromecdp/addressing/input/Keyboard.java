package dev.chromecdp.addressing.input;

import dev.chromecdp.addressing.Page;
import dev.chromecdp.core.Json;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import tools.jackson.databind.JsonNode;

/** The keyboard. What it sends goes to whatever has the focus; {@link Delivery} guards it. */
public final class Keyboard {
  /** The key code with which a browser reports text that comes from an input method. */
  private static final Stroke COMPOSING = new Stroke(Set.of(), new Key("Process", "", 229, ""));

  private final Page page;

  public Keyboard(Page page) {
    this.page = page;
  }

  public void press(Stroke stroke) {
    List.of(down(stroke), up(stroke)).forEach(page::await);
  }

  /** Keeps a key that is down so for a while, and lets it go whatever happens meanwhile. */
  public void releaseAfter(Stroke stroke, Duration time) {
    CompletableFuture<JsonNode> released;
    try {
      page.deadline().pause(time);
    } finally {
      released = up(stroke);
    }
    page.await(released);
  }

  /** Enters text all at once, as an input method does, between a key's going down and coming up. */
  public void insert(String text) {
    List.of(down(COMPOSING), text(text), up(COMPOSING)).forEach(page::await);
  }

  /** Enters text with no key. Chrome draws a frame after a key before it takes what follows. */
  public CompletableFuture<JsonNode> text(String text) {
    return page.input("Input.insertText", Map.of("text", text));
  }

  public CompletableFuture<JsonNode> down(Stroke stroke) {
    return send(
        stroke.text().isEmpty() ? "rawKeyDown" : "keyDown",
        stroke,
        stroke.text(),
        stroke.commands());
  }

  public CompletableFuture<JsonNode> up(Stroke stroke) {
    return send("keyUp", stroke, "", List.of());
  }

  private CompletableFuture<JsonNode> send(
      String type, Stroke stroke, String text, List<String> commands) {
    Key key = stroke.key();
    return page.input(
        "Input.dispatchKeyEvent",
        Json.object(
            "type",
            type,
            "modifiers",
            Modifier.mask(stroke.held()) | (type.equals("keyUp") ? 0 : Modifier.maskOf(key)),
            "key",
            key.key(),
            "code",
            key.code(),
            "windowsVirtualKeyCode",
            key.keyCode(),
            "text",
            text,
            "unmodifiedText",
            text,
            "commands",
            commands));
  }
}
