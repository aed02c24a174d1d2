package dev.chromecdp.plugin.files;

import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.Selector;
import dev.chromecdp.addressing.input.Point;
import dev.chromecdp.core.Audience;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.core.settings.Wait;
import dev.chromecdp.verbs.Action;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.OnlyFor;
import dev.chromecdp.verbs.Result;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "upload",
    header = "Give local files to a file input, a drop zone or a file chooser.",
    description = "The input may be hidden, or named by its label. No native dialog opens.")
@Examples({
  "upload '#attachments' a.pdf b.png",
  "upload --by label Receipt receipt.pdf --wait-text Uploaded",
  "upload --drop .dropzone report.pdf",
  "upload --chooser '#attach' report.pdf"
})
@OnlyFor(Audience.LOCAL)
public final class Upload extends Action {
  @Parameters(
      arity = "1..*",
      paramLabel = "[<selector>] <path>",
      description = "The input, unless a flag names the target, and then the files.")
  private List<String> words = List.of();

  @Option(names = "--append", description = "Keep the files that upload put on this input before.")
  private boolean append;

  @Option(
      names = "--drop",
      paramLabel = "<selector>",
      description = "Drop the files on this element.")
  private @Nullable String drop;

  @Option(names = "--drop-at", paramLabel = "<x,y>", description = "Drop the files at this point.")
  private @Nullable Point dropAt;

  @Option(
      names = "--chooser",
      paramLabel = "<selector>",
      description = "Click this element, and answer the file chooser that it opens.")
  private @Nullable String chooser;

  @Override
  public void validate(Settings settings) {
    long targets = Stream.of(drop, dropAt, chooser).filter(Objects::nonNull).count();
    if (targets + (append ? 1 : 0) > 1) {
      throw Failure.usage(
          "--append, --drop, --drop-at and --chooser do not combine", "give one of them");
    }
    if (paths().isEmpty()) {
      throw Failure.usage(
          "there is no file to upload",
          "give the input and then the paths: upload '#file' report.pdf");
    }
    if (dropAt == null) {
      var _ = selector(settings);
    }
    var _ = files(settings);
  }

  @Override
  public Result run(Context context) {
    files(context.settings()).forEach(file -> context.policy().requireUpload(file.real()));
    return super.run(context);
  }

  @Override
  protected Result act(Context context, Page page) {
    Settings settings = context.settings();
    List<LocalFile> files = files(settings);
    Wait need = settings.flag(Setting.WAIT).orElse(Wait.READY);
    if (dropAt != null) {
      return new Drop(page, files).at(dropAt);
    } else if (drop != null) {
      return new Drop(page, files).on(selector(settings), need);
    } else if (chooser != null) {
      return Chooser.answer(page, selector(settings), files);
    }
    return page.act(
        selector(settings),
        element ->
            FileInput.of(element, need)
                .map(input -> input.give(append ? withEarlier(input, files, context) : files)));
  }

  private static List<LocalFile> withEarlier(
      FileInput input, List<LocalFile> files, Context context) {
    List<LocalFile> earlier =
        input.earlierPaths().stream()
            .map(path -> LocalFile.of(path, context.environment()))
            .toList();
    earlier.forEach(file -> context.policy().requireUpload(file.real()));
    return Stream.concat(earlier.stream(), files.stream()).distinct().toList();
  }

  private Selector selector(Settings settings) {
    return Selector.of(
        drop != null ? drop : chooser != null ? chooser : words.getFirst(), settings);
  }

  private List<String> paths() {
    return drop == null && dropAt == null && chooser == null
        ? words.subList(1, words.size())
        : words;
  }

  private List<LocalFile> files(Settings settings) {
    return paths().stream().map(path -> LocalFile.of(path, settings.environment())).toList();
  }
}
