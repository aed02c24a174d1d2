package dev.chromecdp.addressing.input;

import dev.chromecdp.core.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What an action set off. A part is null if nothing of that kind happened. */
public record Changes(
    @Nullable String url,
    @Nullable List<NewTab> newTabs,
    @Nullable Map<String, Object> dialog,
    @Nullable Download download,
    @Nullable String fileChooser,
    @Nullable List<String> errors,
    @Nullable Boolean tabClosed) {
  public record NewTab(String id, String url) {}

  public record Download(String name, String url) {}

  /** Whether the page can still be read. */
  public boolean leavesPageOpen() {
    return dialog == null && tabClosed == null;
  }

  /** For people, a line for each. */
  public List<String> lines(boolean withAddress, boolean withDownload) {
    List<String> lines = new ArrayList<>();
    Optional.ofNullable(url)
        .filter(_ -> withAddress)
        .ifPresent(address -> lines.add("now at: " + address));
    Optional.ofNullable(newTabs)
        .ifPresent(
            tabs ->
                tabs.forEach(tab -> lines.add("new tab: %s %s".formatted(tab.id(), tab.url()))));
    Optional.ofNullable(dialog)
        .ifPresent(
            open ->
                lines.add(
                    "%s dialog: %s (answer with: dialog accept, dialog dismiss)"
                        .formatted(
                            open.get("type"), Text.quote(String.valueOf(open.get("message"))))));
    Optional.ofNullable(download)
        .filter(_ -> withDownload)
        .ifPresent(file -> lines.add("download: " + Text.quote(file.name())));
    Optional.ofNullable(fileChooser)
        .ifPresent(
            _ ->
                lines.add(
                    "a file chooser was cancelled; to give it files: upload --chooser <selector>"
                        + " <path>"));
    Optional.ofNullable(errors)
        .ifPresent(all -> all.forEach(error -> lines.add("page error: " + Text.mention(error))));
    Optional.ofNullable(tabClosed).ifPresent(_ -> lines.add("the tab closed"));
    return lines;
  }
}
