package dev.chromecdp.plugin.state;

import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Spelling;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.time.ZoneId;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "emulate timezone", header = "Put the page in another time zone.")
@Examples("emulate timezone Asia/Tokyo")
public final class EmulateTimezone implements Verb {
  @Parameters(paramLabel = "<zone>", description = "An IANA name, such as Europe/Oslo, or UTC.")
  private String name = "";

  @Override
  public void validate(Settings settings) {
    var _ = zone();
  }

  @Override
  public Result run(Context context) {
    Overrides.of(context)
        .set(Overrides.Kind.TIMEZONE, Map.of("timezoneId", zone()), context.deadline());
    return Result.of("timezone: " + zone(), "timezone", zone());
  }

  private String zone() {
    Set<String> zones = new TreeSet<>(ZoneId.getAvailableZoneIds());
    return zones.stream()
        .filter(name::equalsIgnoreCase)
        .findFirst()
        .orElseThrow(
            () ->
                Failure.usage(
                    "there is no time zone " + Text.mention(name),
                    Spelling.suggest(name, zones, "give an IANA name, such as Europe/Oslo")));
  }
}
