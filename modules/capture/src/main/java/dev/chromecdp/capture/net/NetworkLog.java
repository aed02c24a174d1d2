package dev.chromecdp.capture.net;

import dev.chromecdp.capture.Ring;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.targeting.AttachListener;
import dev.chromecdp.targeting.Tab;

/** Keeps each tab's latest requests, from the moment that we attach until the tab goes. */
public final class NetworkLog implements AttachListener {
  private record Kept(Ring<Exchange> ring) {}

  public NetworkLog() {}

  /** The requests in the order of their starts. Each is announced when it is complete. */
  public static Ring<Exchange> of(Tab tab) {
    return tab.session().attachments().get(Kept.class, () -> new Kept(new Ring<>(0))).ring();
  }

  @Override
  public void attached(Tab tab, Settings settings) {
    int capacity = settings.get(Setting.NET_BUFFER);
    Ring<Exchange> ring =
        tab.session().attachments().get(Kept.class, () -> new Kept(new Ring<>(capacity))).ring();
    Recorder recorder = new Recorder(tab, ring, capacity, settings.get(Setting.NET_MAX_BODY));
    tab.frames().eachSession(recorder::listen);
    tab.frames()
        .eachWorker(
            worker -> {
              recorder.listen(worker);
              worker.post("Network.enable");
            });
    tab.frames()
        .eachSharedWorker(
            worker -> {
              recorder.listenToShared(worker);
              worker.post("Network.enable");
            });
  }
}
