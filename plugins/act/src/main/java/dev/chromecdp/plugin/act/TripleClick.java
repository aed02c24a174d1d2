package dev.chromecdp.plugin.act;

import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.input.Button;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import picocli.CommandLine.Command;

@Command(name = "tripleclick", header = "Triple-click, which selects a block of text.")
@Examples({"tripleclick '#title'", "tripleclick --at 512,340"})
public final class TripleClick extends PointerAction {
  @Override
  protected Result act(Context context, Page page) {
    return report("tripleclick", click(page, Button.LEFT, 3));
  }
}
