package dev.chromecdp.plugin.read;

import dev.chromecdp.addressing.Page;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Text;
import dev.chromecdp.policy.Access;
import dev.chromecdp.targeting.Frame;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import picocli.CommandLine.Command;

@Command(name = "frame list", header = "List the tab's frames, each before those inside it.")
@Examples("frame list")
public final class FrameList implements Verb {
  private static final int SHORT_ID = 8;

  @Override
  public Access access() {
    return Access.READ;
  }

  @Override
  public Result run(Context context) {
    Page page = context.page();
    List<Frame> frames = page.steadily(() -> page.tab().frames().all(page.deadline()));
    Map<String, String> indents = new HashMap<>();
    StringJoiner lines = new StringJoiner("\n");
    List<Map<String, Object>> listed = new ArrayList<>();
    for (Frame frame : frames) {
      String url = context.shown(frame.url());
      String name = page.boundary().admits().test(frame.url()) ? Text.cut(frame.name(), 200) : "";
      String indent = indents.getOrDefault(frame.parentId(), "");
      indents.put(frame.id(), indent + "  ");
      lines.add(
          indent
              + frame.id().substring(0, Math.min(SHORT_ID, frame.id().length()))
              + "  "
              + Text.cut(url, 200)
              + (name.isEmpty() ? "" : "  " + Text.quote(name)));
      listed.add(
          Json.object("id", frame.id(), "url", url, "name", name, "parentId", frame.parentId()));
    }
    return Result.content(lines.toString(), "frames", listed);
  }
}
