package dev.chromecdp.verbs;

import dev.chromecdp.addressing.Page;
import dev.chromecdp.capture.Picture;
import dev.chromecdp.capture.Ring;
import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Environment;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.policy.Policy;
import dev.chromecdp.targeting.Bay;
import dev.chromecdp.targeting.Browser;
import dev.chromecdp.targeting.CurrentTab;
import dev.chromecdp.targeting.Tab;
import dev.chromecdp.targeting.TabInfo;
import dev.chromecdp.targeting.rights.Seat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The abilities of one running command. The browser is reached only when a verb asks for it, and
 * the policy is consulted before a tab is handed over.
 */
public interface Context {
  Settings settings();

  /** The caller's directory and variables, which are not this process's. */
  default Environment environment() {
    return settings().environment();
  }

  /** When the command gives up. Time spent in connecting does not count. */
  Deadline deadline();

  Policy policy();

  Host host();

  /** Tells the caller something now, on standard error. */
  void note(String line);

  /**
   * Says how far long work has got, as in "writing 120 of 600 frames". It shows on a terminal and
   * to an MCP client, and may be called as often as is handy.
   */
  void progress(String line);

  /**
   * Streams a result for each item that the ring of the command's tab announces, until the time is
   * up or the caller goes. The verb {@link Verb#streams}, and returns what this gives, which prints
   * nothing.
   *
   * @param report gives nothing for an item that is not wanted
   */
  default <T> Result follow(Ring<T> ring, Function<T, Optional<? extends Result>> report) {
    try (Ring<T>.Follower follower = ring.follow()) {
      return follow(follower, report);
    }
  }

  /** The same, with a follower that the verb has made, and closes. */
  <T> Result follow(Ring<T>.Follower follower, Function<T, Optional<? extends Result>> report);

  /** Writes a line to standard output now. The verb {@link Verb#streams}. */
  void print(String line);

  /** Waits for the next line of the caller's standard input. Nothing at its end, and in a step. */
  Optional<String> readLine();

  /**
   * As {@link #readLine}, for the first line that is not blank. A terminal shows the prompt, and
   * not what is typed. The verb's place is {@link Place#CALLER}.
   */
  Optional<String> readSecret(String prompt);

  /**
   * Asks the caller's model about a picture, which is taken only if there is a model to ask. Gives
   * nothing unless the caller is an MCP client that offers sampling, and answers in time.
   */
  Optional<String> askModel(String question, Supplier<Picture> picture, Deadline patience);

  /**
   * Reads and checks another command. It takes this one's global flags as defaults, and can change
   * neither the browser nor the policy. Steps may run on several threads at once.
   */
  default Step step(List<String> arguments) {
    return step(arguments, Map.of());
  }

  /** As {@link #step(List)}, with more variables, such as {@link Environment#LITERAL}. */
  Step step(List<String> arguments, Map<String, String> variables);

  /**
   * Does part of this command among a worker's tabs, on any thread. The part has a context of its
   * own: a new deadline, and the bay's browser and current tab, which its steps have too.
   */
  <T> T within(Bay bay, Function<Context, T> part);

  /** Every installed verb, in the order of their names. */
  List<VerbInfo> verbs();

  /** The caller's third-party plugins, those that were skipped too. */
  List<PluginInfo> plugins();

  /** Who is asking: the session, and the workspace if there is one. It needs no browser. */
  Seat seat();

  /** The browser, connected on first use. Inside a workspace it has only the tabs of that. */
  Browser browser();

  /**
   * If the command's tab was lent to its workspace, runs {@code undo} when that grant ends. It is
   * for what outlasts a command, such as a route, and runs on a thread of its own.
   */
  void whenGrantEnds(Runnable undo);

  /** The current tab of the caller's session. */
  CurrentTab currentTab();

  /** The tab that a spec names, or else the one that the flags and the current tab name. */
  TabInfo target(@Nullable String spec);

  /** The command's tab, attached. Fails if the policy refuses it. */
  Tab tab();

  /** The command's tab, awake, with the page engine. */
  Page page();

  /** A tab as it may be printed: redacted, and cut to its origin if the policy hides it. */
  TabInfo shown(TabInfo tab);

  /** A URL as it may be printed. */
  String shown(String url);
}
