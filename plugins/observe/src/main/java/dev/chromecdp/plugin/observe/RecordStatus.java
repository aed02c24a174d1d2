package dev.chromecdp.plugin.observe;

import dev.chromecdp.capture.Recording;
import dev.chromecdp.capture.film.Reel;
import dev.chromecdp.core.Audience;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Text;
import dev.chromecdp.policy.Access;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.OnlyFor;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.util.Map;
import picocli.CommandLine.Command;

@Command(
    name = "record status",
    header = "Say whether the tab is being recorded, and what is held.")
@Examples("record status")
@OnlyFor(Audience.LOCAL)
public final class RecordStatus implements Verb {
  @Override
  public Access access() {
    return Access.META;
  }

  @Override
  public boolean readOnly() {
    return true;
  }

  @Override
  public Result run(Context context) {
    return Recordings.of(context)
        .find(context)
        .map(RecordStatus::describe)
        .orElseGet(() -> Result.of("not recording", "recording", false, "frames", 0));
  }

  private static Result describe(Recordings.Held held) {
    Recording recording = held.recording();
    Reel.Holding holding = recording.reel().holding();
    Map<String, Object> fields =
        Json.object(
            "recording", true,
            "capturing", recording.isCapturing(),
            "frames", holding.frames(),
            "bytes", holding.bytes(),
            "elapsed_ms", recording.elapsed().toMillis(),
            "fps", recording.reel().fps(),
            "scale", recording.options().scale(),
            "annotate", recording.options().annotate());
    fields.putAll(held.losses());
    return new Result.Fields(
        "%s: %s in %ds%s"
            .formatted(
                recording.isCapturing() ? "recording" : "stopped, and not yet written",
                Text.count(holding.frames(), "frame"),
                recording.elapsed().toSeconds(),
                held.lossesForPeople()),
        false,
        fields);
  }
}
