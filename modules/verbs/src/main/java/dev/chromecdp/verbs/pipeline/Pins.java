package dev.chromecdp.verbs.pipeline;

import dev.chromecdp.core.Bounds;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Text;
import dev.chromecdp.targeting.Browser;
import dev.chromecdp.targeting.TabInfo;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** The tab that each pin first named, which stays its tab wherever it moves or navigates. */
final class Pins {
  private final Map<Bounds.Pin, String> ids = new ConcurrentHashMap<>();

  /**
   * The pinned tab. Any other that is {@code named} is refused.
   *
   * @param finder looks a spec up
   */
  TabInfo find(
      Bounds.Pin pin, Optional<String> named, Browser browser, Function<String, TabInfo> finder) {
    TabInfo pinned =
        Optional.ofNullable(ids.get(pin))
            .flatMap(browser::tab)
            .orElseGet(() -> finder.apply(pin.spec()));
    ids.put(pin, pinned.id());
    if (named
        .filter(spec -> !spec.equals(pin.spec()) && !finder.apply(spec).id().equals(pinned.id()))
        .isPresent()) {
      throw Failure.usage(
          "this caller is pinned to the tab " + Text.mention(pin.spec()), "leave out the target");
    }
    return pinned;
  }
}
