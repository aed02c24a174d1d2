package dev.chromecdp.plugin.files;

import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.Selector;
import dev.chromecdp.addressing.input.Button;
import dev.chromecdp.addressing.input.Pointer;
import dev.chromecdp.core.Audience;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.OutputFile;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.verbs.Action;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.OnlyFor;
import dev.chromecdp.verbs.Output;
import dev.chromecdp.verbs.Result;
import java.nio.file.Path;
import java.util.Set;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "download",
    header = "Click an element, and save the file that it downloads.",
    description =
        "The file keeps the site's name for it, with a number if that is taken. -o names a folder"
            + " for it, or a file to write or replace.")
@Examples({"download '#export'", "download --by name 'Export CSV' -o report.csv --timeout 2m"})
@OnlyFor(Audience.LOCAL)
public final class Download extends Action {
  @Parameters(paramLabel = "<selector>", description = "The link or button.")
  private String selector = "";

  @Mixin private final Output output = new Output();

  @Override
  public void validate(Settings settings) {
    Selector.of(selector, settings);
    if (output.isStandardOutput()) {
      throw Failure.usage("a download cannot go to standard output", "give -o a file or a folder");
    }
  }

  @Override
  protected boolean reportsDownload() {
    return true;
  }

  @Override
  protected Result act(Context context, Page page) {
    Function<String, OutputFile> destination = output.byName(context);
    Pointer pointer = new Pointer(page, Set.of());
    // One at a time in a tab, since nothing but the order says which click a download came from.
    return page.tab()
        .exclusively(
            page.deadline(),
            () -> {
              try (Transfer transfer = new Transfer(page, context::note)) {
                page.act(
                    Selector.of(selector, context.settings()),
                    element -> pointer.click(element, Button.LEFT, 1));
                Saved saved = transfer.await();
                String name = FileName.plain(saved.name());
                Path path = saved.moveTo(destination.apply(name));
                return Result.of(
                    "downloaded: %s (%s)".formatted(path, Text.count(saved.bytes(), "byte")),
                    "path",
                    path.toString(),
                    "name",
                    name,
                    "bytes",
                    saved.bytes());
              }
            });
  }
}
