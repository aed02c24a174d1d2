package dev.chromecdp.plugin.read;

import dev.chromecdp.addressing.Element;
import dev.chromecdp.addressing.Selector;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.core.settings.Wait;
import dev.chromecdp.verbs.Context;
import java.util.function.Function;

/** How the verbs that read what need not be seen come by their element. */
final class Reading {
  static final String SELECTOR = "The element: CSS, a ref from snap, or as --by says.";

  private Reading() {}

  /** A hidden input or a meta tag never shows, so it is waited for only if --wait says so. */
  static <T> T present(Context context, String selector, Function<Element, T> reader) {
    Settings settings = context.settings();
    return context
        .page()
        .read(
            Selector.of(selector, settings),
            settings.given(Setting.WAIT).orElse(Wait.READY),
            reader);
  }
}
