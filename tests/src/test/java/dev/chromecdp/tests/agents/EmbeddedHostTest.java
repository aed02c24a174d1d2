package dev.chromecdp.tests.agents;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Environment;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.targeting.Browser;
import dev.chromecdp.targeting.Scratch;
import dev.chromecdp.targeting.rights.Authority;
import dev.chromecdp.targeting.rights.Grant;
import dev.chromecdp.targeting.rights.GrantLevel;
import dev.chromecdp.targeting.rights.Need;
import dev.chromecdp.targeting.rights.Rights;
import dev.chromecdp.targeting.rights.RightsStore;
import dev.chromecdp.transport.Provider;
import dev.chromecdp.verbs.Host;
import dev.chromecdp.verbs.pipeline.Invocation;
import dev.chromecdp.verbs.pipeline.Pipeline;
import dev.chromecdp.verbs.pipeline.Registry;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class EmbeddedHostTest extends Agents {
  /** The program's own store. A real one might be a row in its database. */
  static final class Memory implements RightsStore {
    final AtomicReference<Rights> kept = new AtomicReference<>(Rights.NONE);

    @Override
    public Rights read() {
      return kept.get();
    }

    @Override
    public synchronized void update(UnaryOperator<Rights> change) {
      kept.set(change.apply(kept.get()));
    }
  }

  private final Host host = new Host(true);

  private Environment here() {
    return new Environment(
        home,
        Map.of(
            "HOME", home.toString(),
            "CHROME_CDP_PORT_FILE", chromium.portFile().toString(),
            "CHROME_CDP_NO_LAUNCH", "1"));
  }

  private int run(Pipeline pipeline, String... command) {
    return pipeline.prepare(new Invocation(List.of(command), here(), _ -> {})).run().exit();
  }

  @AfterEach
  void disconnect() {
    host.browsers().close(false);
  }

  @Test
  void aProgramLendsATabFromItsOwnStore() {
    String tab = open(PAGE);
    Memory store = new Memory();
    Authority authority = new Authority(store, here());
    host.govern(authority);
    Pipeline pipeline = new Pipeline(Registry.load(), host);

    authority.change(
        draft -> {
          draft.create("agent", false, false);
          draft.grant("agent", tab, Grant.Terms.on(site.origin(), GrantLevel.INTERACT));
        });
    assertEquals(0, run(pipeline, "--workspace", "agent", "--target", tab, "click", "#b"));
    assertEquals(7, run(pipeline, "--workspace", "agent", "--target", tab, "eval", "hits++"));

    Rights granted = store.kept.getAndSet(null); // The store is down.
    assertEquals(7, run(pipeline, "--workspace", "agent", "--target", tab, "click", "#b"));
    store.kept.set(granted);

    authority.change(draft -> draft.rights().grant("agent", tab).ifPresent(draft::end));
    assertEquals(4, run(pipeline, "--workspace", "agent", "--target", tab, "click", "#b"));
    assertEquals("1", page("hits"));
    assertFalse(Files.exists(store()));
  }

  @Test
  void aViewThatIsKeptHearsOfWhatItGainsAndLoses() {
    String tab = open(PAGE);
    Authority authority = new Authority(new Memory(), here());
    authority.change(draft -> draft.create("agent", false, false));
    Browser view =
        host.browsers()
            .get(Provider.of(new Settings(here(), Map.of())), _ -> {})
            .as(authority.enter("agent"));
    List<String> heard = new CopyOnWriteArrayList<>();
    Runnable stop = view.watch(id -> heard.add("+" + id), id -> heard.add("-" + id));
    JsonNode contexts = chromium.send("Target.getBrowserContexts");
    String own;
    try (Scratch scratch = view.scratch(true, Deadline.in(Duration.ofSeconds(10)))) {
      own = scratch.id();
    }
    assertEquals(contexts, chromium.send("Target.getBrowserContexts"));
    Grant.Terms terms = Grant.Terms.on(site.origin(), GrantLevel.INSPECT);
    authority.change(draft -> draft.grant("agent", tab, terms));
    view.pass(tab, Need.READ, _ -> heard.add("withdrawn"));
    assertThrows(Failure.class, () -> view.require(tab, Need.ACT));
    assertThrows(Failure.class, view::session);
    authority.change(draft -> draft.grant("agent", tab, terms)); // A new generation.
    authority.change(draft -> draft.delete("agent"));
    stop.run();
    assertEquals(List.of("+" + own, "-" + own, "+" + tab, "withdrawn", "-" + tab), heard);
  }
}
