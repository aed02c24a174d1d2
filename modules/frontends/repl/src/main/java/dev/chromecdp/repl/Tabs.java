package dev.chromecdp.repl;

import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.targeting.CurrentTab;
import java.util.List;
import java.util.Optional;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import tools.jackson.databind.JsonNode;

/** The browser's tabs and the current one, as far as they can be known without connecting. */
final class Tabs {
  private final Settings settings;
  private final Commands commands;

  Tabs(Settings settings, Commands commands) {
    this.settings = settings;
    this.commands = commands;
  }

  /** The rows of {@code list}. */
  Optional<List<JsonNode>> all() {
    return commands.isConnected()
        ? Optional.of(commands.lookUp("list").path("tabs").valueStream().toList())
        : Optional.empty();
  }

  /** The current tab's id, or "". */
  String current() {
    try {
      return new CurrentTab(settings).get().orElse("");
    } catch (Failure _) {
      return ""; // The next command that needs a tab says what is wrong.
    }
  }

  /** Says where the next command will act. */
  AttributedString prompt(boolean lastWentWell) {
    AttributedStringBuilder prompt = new AttributedStringBuilder();
    settings
        .given(Setting.SESSION)
        .ifPresent(name -> prompt.styled(Styles.FAINT, "[" + name + "] "));
    settings
        .flag(Setting.TARGET)
        .ifPresentOrElse(
            spec -> prompt.styled(Styles.STRONG, Styles.oneLine(spec)), () -> describe(prompt));
    return prompt.styled(lastWentWell ? Styles.GOOD : Styles.BAD, " ❯ ").toAttributedString();
  }

  private void describe(AttributedStringBuilder prompt) {
    Optional<List<JsonNode>> tabs = all();
    String current = current();
    tabs.stream()
        .flatMap(List::stream)
        .filter(tab -> tab.path("id").asString().equals(current))
        .findFirst()
        .ifPresentOrElse(
            tab -> {
              String title = tab.path("title").asString();
              String url = tab.path("url").asString();
              prompt.styled(Styles.REF, "@" + tab.path("idx").asInt());
              if (!title.isEmpty() && !url.contains(title)) {
                prompt.styled(Styles.STRONG, " " + Text.cut(Styles.oneLine(title), 24));
              }
              prompt.styled(Styles.FAINT, " " + Text.cut(Styles.oneLine(site(url)), 32));
            },
            () -> prompt.styled(Styles.FAINT, tabs.isEmpty() ? "not connected" : "no tab"));
  }

  /** The host, or a file's name. */
  private static String site(String url) {
    return url.replaceFirst(
        "^https?://(?:[^/@]*@)?(?:www\\.)?([^/?#]*).*|^file:[^?#]*/([^?#]*).*", "$1$2");
  }
}
