package dev.chromecdp.targeting;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Environment;
import dev.chromecdp.core.PrivateFiles;
import java.nio.file.Path;

/** A browser context that lasts as long as some work, with the folder for its downloads. */
record Apart(String context, Path downloads) {
  static Apart make(Targets targets, Environment environment, Deadline deadline) {
    String context =
        deadline
            .await(
                targets.session().send("Target.createBrowserContext", "disposeOnDetach", true),
                "the browser")
            .path("browserContextId")
            .asString();
    Path downloads = environment.cacheFolder().resolve("downloads/" + context);
    targets.keepDownloads(context, downloads);
    return new Apart(context, downloads);
  }

  void dispose(Targets targets) {
    Scratch.finish(
        targets.session().send("Target.disposeBrowserContext", "browserContextId", context));
    PrivateFiles.deleteFolder(downloads);
  }
}
