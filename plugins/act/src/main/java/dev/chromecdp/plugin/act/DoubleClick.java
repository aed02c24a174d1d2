package dev.chromecdp.plugin.act;

import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.input.Button;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import picocli.CommandLine.Command;

@Command(name = "dblclick", header = "Double-click an element, or a point.")
@Examples({"dblclick --by cell 'Mon, 7/13'", "dblclick --at 512,340"})
public final class DoubleClick extends PointerAction {
  @Override
  protected Result act(Context context, Page page) {
    return report("dblclick", click(page, Button.LEFT, 2));
  }
}
