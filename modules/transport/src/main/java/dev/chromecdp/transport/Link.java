package dev.chromecdp.transport;

import dev.chromecdp.core.Deadline;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * An open connection, and how we came by it.
 *
 * @param consented whether a person had to allow it, and so would be asked again for another
 * @param managed set if the browser is one that we launched
 */
public record Link(Connection connection, boolean consented, @Nullable Managed managed) {
  /**
   * A browser on our own profile.
   *
   * @param adopted whether it was already running, launched by an earlier process of ours
   */
  public record Managed(ProcessHandle process, boolean headless, boolean adopted) {}

  /** Asks the browser. One that was given another user agent counts as having windows. */
  public boolean isHeadless(Deadline deadline) {
    return deadline
        .await(connection.browser().send("Browser.getVersion"), "the browser")
        .path("userAgent")
        .asString("")
        .contains("Headless");
  }

  /** Closes the browser if it is ours, and waits until it has saved its profile. */
  public void endManagedBrowser() {
    if (managed != null) {
      connection.browser().post("Browser.close");
      if (Deadline.in(Duration.ofSeconds(5)).poll(managed.process().onExit()).isEmpty()) {
        managed.process().destroyForcibly();
      }
    }
  }
}
