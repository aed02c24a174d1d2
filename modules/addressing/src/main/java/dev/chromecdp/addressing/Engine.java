package dev.chromecdp.addressing;

import dev.chromecdp.core.Masking;
import dev.chromecdp.core.Product;
import dev.chromecdp.core.Resources;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.targeting.AttachListener;
import dev.chromecdp.targeting.Tab;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;

/** Puts the page engine's world into every document of a tab that we attach to. */
public final class Engine implements AttachListener {
  static final String WORLD = "chrome-cdp " + Product.VERSION;
  private static final String RECEIPT = "chromeCdpReceipt";

  /** Through it a document tells of the secrets that an earlier process typed there. */
  private static final String SECRET = "chromeCdpSecret";

  private static final String BOOT = Resources.text(Engine.class, "boot.js");

  /** Counts the guarded inputs that have reached their element in a tab. */
  private record Receipts(AtomicLong count) {}

  public Engine() {}

  @Override
  public void attached(Tab tab, Settings settings) {
    tab.frames()
        .eachSession(
            session -> {
              session.on(
                  "Runtime.bindingCalled",
                  event -> {
                    if (event.path("name").asString().equals(RECEIPT)) {
                      receipts(tab).incrementAndGet();
                    } else if (event.path("name").asString().equals(SECRET)) {
                      Masking.add(event.path("payload").asString());
                    }
                  });
              session.post("Runtime.addBinding", "name", SECRET, "executionContextName", WORLD);
              session.post(
                  "Page.addScriptToEvaluateOnNewDocument",
                  "source",
                  BOOT,
                  "worldName",
                  WORLD,
                  "runImmediately",
                  true);
              session.post("Runtime.addBinding", "name", RECEIPT, "executionContextName", WORLD);
              session.post("DOM.enable");
            });
  }

  /** Makes the tab's refs stale, for every command that comes after this completes. */
  public static CompletableFuture<?> forgetRefs(Tab tab) {
    return tab.frames()
        .reported()
        .thenRun(
            () -> {
              var _ = tellEach(tab, PageScript.engine("refs.js"), "forget");
            });
  }

  /** Calls a function in each document that has the script. Completes when all have answered. */
  public static CompletableFuture<Boolean> tellEach(Tab tab, PageScript script, String function) {
    String call = "globalThis.chromeCdp?.modules['%s']?.%s()".formatted(script.id(), function);
    return CompletableFuture.allOf(
            tab.frames().present(WORLD).stream()
                .map(
                    realm ->
                        realm
                            .session()
                            .send(
                                "Runtime.evaluate",
                                "expression",
                                call,
                                "uniqueContextId",
                                realm.uniqueId()))
                .toArray(CompletableFuture<?>[]::new))
        .handle((_, _) -> true);
  }

  static AtomicLong receipts(Tab tab) {
    return tab.session()
        .attachments()
        .get(Receipts.class, () -> new Receipts(new AtomicLong()))
        .count();
  }
}
