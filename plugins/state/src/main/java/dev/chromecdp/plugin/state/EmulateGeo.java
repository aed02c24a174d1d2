package dev.chromecdp.plugin.state;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.policy.Origin;
import dev.chromecdp.targeting.Tab;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "emulate geo",
    header = "Tell the page that it is at this place.",
    description = "The site still needs its permission to ask for the location.")
@Examples({"emulate geo 59.91 10.75", "emulate geo --grant -- -33.87 151.21"})
public final class EmulateGeo implements Verb {
  @Parameters(index = "0", paramLabel = "<lat>", description = "Degrees north, from -90 to 90.")
  private double lat;

  @Parameters(index = "1", paramLabel = "<lon>", description = "Degrees east, from -180 to 180.")
  private double lon;

  @Option(
      names = "--grant",
      description =
          "Give the site that permission until emulate reset. Its other tabs can then read your"
              + " real location.")
  private boolean grant;

  /** The origins that were given the permission from a tab. */
  private record Grants(Set<String> origins) {}

  @Override
  public void validate(Settings settings) {
    if (!(Math.abs(lat) <= 90 && Math.abs(lon) <= 180)) {
      throw Failure.usage(
          "there is no place at %s, %s".formatted(lat, lon),
          "give the latitude first, from -90 to 90, then the longitude, from -180 to 180");
    }
  }

  @Override
  public Result run(Context context) {
    Deadline deadline = context.deadline();
    Overrides.of(context)
        .set(
            Overrides.Kind.LOCATION,
            Json.object("latitude", lat, "longitude", lon, "accuracy", 1),
            deadline);
    Tab tab = context.tab();
    if (grant) {
      String url = tab.info(deadline).url();
      String origin =
          Origin.of(url)
              .orElseThrow(() -> SiteCookies.noSite(context.shown(url), "permissions"))
              .toString();
      permit(tab, origin, "granted", deadline);
      grants(tab).add(origin);
    }
    return Result.of("location: %s, %s".formatted(lat, lon), "lat", lat, "lon", lon);
  }

  static void revokeGrants(Tab tab, Deadline deadline) {
    grants(tab).forEach(origin -> permit(tab, origin, "prompt", deadline));
    grants(tab).clear();
  }

  /** On the tab's session, so that Chrome takes it back when the tab closes. */
  private static void permit(Tab tab, String origin, String setting, Deadline deadline) {
    deadline.await(
        tab.session()
            .send(
                "Browser.setPermission",
                "permission",
                Map.of("name", "geolocation"),
                "setting",
                setting,
                "origin",
                origin,
                "browserContextId",
                tab.browserContext(deadline).orElse(null)),
        "the browser");
  }

  private static Set<String> grants(Tab tab) {
    return tab.session()
        .attachments()
        .get(Grants.class, () -> new Grants(ConcurrentHashMap.newKeySet()))
        .origins();
  }
}
