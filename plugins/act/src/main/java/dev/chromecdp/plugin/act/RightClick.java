package dev.chromecdp.plugin.act;

import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.input.Button;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import picocli.CommandLine.Command;

@Command(name = "rclick", header = "Right-click, which opens the page's context menu.")
@Examples({"rclick --by name report.pdf", "rclick --at 512,340"})
public final class RightClick extends PointerAction {
  @Override
  protected Result act(Context context, Page page) {
    return report("rclick", click(page, Button.RIGHT, 1));
  }
}
