package dev.chromecdp.plugin.observe;

import dev.chromecdp.core.Audience;
import dev.chromecdp.core.Text;
import dev.chromecdp.policy.Access;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.OnlyFor;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import picocli.CommandLine.Command;

@Command(name = "record cancel", header = "Discard the tab's recording, and write nothing.")
@Examples("record cancel")
@OnlyFor(Audience.LOCAL)
public final class RecordCancel implements Verb {
  @Override
  public Access access() {
    return Access.META;
  }

  @Override
  public Result run(Context context) {
    Recordings recordings = Recordings.of(context);
    Recordings.Held held = recordings.find(context).orElseThrow(Recordings::none);
    recordings.discard(held);
    int frames = held.recording().reel().holding().frames();
    return Result.of(
        "discarded " + Text.count(frames, "frame"),
        "recording",
        false,
        "cancelled",
        true,
        "discarded_frames",
        frames);
  }
}
