package dev.chromecdp.core.settings;

import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One setting, with the ways in which it can be given.
 *
 * @param key its name in the config file; the flag and the variable are spelled after it
 * @param label what its flag takes, or "" for a switch
 * @param fallback its value, as a user would write it, when nothing gives one
 * @param choices its values, if they are a fixed few
 */
public record Setting<T>(
    String key,
    String label,
    Function<String, T> reader,
    @Nullable String fallback,
    Scope scope,
    String help,
    List<String> choices) {

  /** Where a setting may come from. */
  public enum Scope {
    /** It describes one command, so only a flag gives it. */
    FLAG,
    /** A variable or the config file. */
    STORED,
    /** A flag, a variable or the config file. */
    ANYWHERE
  }

  private static final List<Setting<?>> ALL = new ArrayList<>();

  public static final Setting<Boolean> JSON =
      toggle("json", Scope.ANYWHERE, "Print one JSON envelope.");
  public static final Setting<String> TARGET =
      add(
          "target",
          "<tab>",
          Values::nonBlank,
          null,
          Scope.ANYWHERE,
          "The tab: an id prefix, url:<part>, title:<part> or @<n>. Default: the current tab.");
  public static final Setting<Duration> TIMEOUT =
      add(
          "timeout",
          "<dur>",
          Values::timeout,
          "30s",
          Scope.ANYWHERE,
          "The longest that the command may take.");
  public static final Setting<By> BY =
      choice("by", By.class, "css", Scope.ANYWHERE, "How to read a selector");
  public static final Setting<String> ROLE =
      add(
          "role",
          "<role>",
          Values::nonBlank,
          null,
          Scope.FLAG,
          "Only elements with this ARIA role.");
  public static final Setting<Match> MATCH =
      choice("match", Match.class, null, Scope.FLAG, "How to compare a name or text");
  public static final Setting<Integer> NTH =
      add(
          "nth",
          "<n>",
          text -> Values.whole(text, 1, Integer.MAX_VALUE),
          null,
          Scope.FLAG,
          "Which of several matches, from 1.");
  public static final Setting<String> IN_ROW =
      add(
          "in_row",
          "<text>",
          Values::nonBlank,
          null,
          Scope.FLAG,
          "Only elements in the table row or list item that has this text.");
  public static final Setting<Boolean> PIERCE =
      toggle(
          "pierce",
          Scope.FLAG,
          "Let CSS, id and XPath selectors reach into shadow roots and frames.");
  public static final Setting<Wait> WAIT =
      choice("wait", Wait.class, "visible", Scope.ANYWHERE, "What to wait for in the element");
  public static final Setting<Boolean> NO_WAIT =
      toggle("no_wait", Scope.FLAG, "Fail fast: the timeout is at most 1s.");
  public static final Setting<DialogAnswer> ON_DIALOG =
      choice(
          "on_dialog",
          DialogAnswer.class,
          null,
          Scope.FLAG,
          "Answer a native dialog that the action opens");
  public static final Setting<String> SESSION =
      add(
          "session",
          "<name>",
          Values::session,
          null,
          Scope.ANYWHERE,
          "Keep a current tab of your own, apart from other callers'.");

  /**
   * Any name is taken here, since a variable that was ignored would leave the caller unconfined.
   */
  public static final Setting<String> WORKSPACE =
      add(
          "workspace",
          "<name>",
          Values::nonBlank,
          null,
          Scope.ANYWHERE,
          "Confine the command to this workspace's tabs. It is the session too.");

  public static final Setting<URI> ENDPOINT =
      add(
          "endpoint",
          "<url>",
          Values::endpoint,
          null,
          Scope.ANYWHERE,
          "The browser's debugging address, http:// or ws://.");
  public static final Setting<Integer> PORT =
      add(
          "port",
          "<n>",
          text -> Values.whole(text, 0, 65535),
          "0",
          Scope.ANYWHERE,
          "The browser's debugging port on this machine; 0 looks for it.");
  public static final Setting<Via> VIA =
      choice("via", Via.class, null, Scope.ANYWHERE, "Take only this route to the browser");
  public static final Setting<Duration> CONSENT_TIMEOUT =
      add(
          "consent_timeout",
          "<dur>",
          Values::consentTimeout,
          "120s",
          Scope.ANYWHERE,
          "How long to wait at Chrome's \"Allow remote debugging?\" prompt.");
  public static final Setting<Boolean> NO_DAEMON =
      toggle("no_daemon", Scope.ANYWHERE, "Connect from this process, not through the daemon.");
  public static final Setting<Boolean> NO_LAUNCH =
      toggle("no_launch", Scope.ANYWHERE, "Never launch a browser of our own.");
  public static final Setting<Boolean> HEADLESS =
      toggle("headless", Scope.ANYWHERE, "Launch our own browser without windows.");
  public static final Setting<String> PROFILE_DIR =
      add(
          "profile_dir",
          "<dir>",
          Values::nonBlank,
          null,
          Scope.ANYWHERE,
          "The profile folder of a browser that we launch.");
  public static final Setting<String> BROWSER_BIN =
      add(
          "browser_bin",
          "<path>",
          Values::nonBlank,
          null,
          Scope.STORED,
          "The browser program to launch.");
  public static final Setting<String> ALLOW =
      add(
          "allow",
          "<pattern>",
          Values::nonBlank,
          null,
          Scope.FLAG,
          "Act only on these origins. Repeatable.");
  public static final Setting<String> APPROVAL_HOOK =
      add(
          "approval_hook",
          "<path>",
          Values::nonBlank,
          null,
          Scope.STORED,
          "The program that approves a critical contract.");
  public static final Setting<Boolean> POLICY_OFF =
      toggle("policy_off", Scope.FLAG, "Do not enforce the configured policy.");
  public static final Setting<Integer> CONSOLE_BUFFER =
      size("console_buffer", 1000, "The messages kept for each tab.");
  public static final Setting<Integer> CONSOLE_MAX_ENTRY =
      size("console_max_entry", 8192, "The bytes kept of each message.");
  public static final Setting<Integer> NET_BUFFER =
      size("net_buffer", 500, "The requests kept for each tab.");
  public static final Setting<Integer> NET_MAX_BODY =
      size("net_max_body", 65536, "The bytes shown of each body.");
  public static final Setting<Integer> RECORD_BUFFER =
      size("record_buffer", 600, "The frames kept of a recording.");
  public static final Setting<Integer> RECORD_MAX_BYTES =
      size("record_max_bytes", 100663296, "The bytes kept of a recording.");
  public static final Setting<Boolean> SHOW_POINTER =
      toggle(
          "show_pointer",
          Scope.ANYWHERE,
          "Draw the pointer and a badge in a tab that is being driven.");
  public static final Setting<Boolean> NO_COLOR =
      toggle("no_color", Scope.ANYWHERE, "Plain output.");
  public static final Setting<Boolean> NO_INPUT = toggle("no_input", Scope.FLAG, "Never prompt.");
  public static final Setting<Boolean> QUIET =
      toggle("quiet", Scope.FLAG, "Print no notes and no failure line.");
  public static final Setting<Boolean> VERBOSE =
      toggle("verbose", Scope.FLAG, "Say on stderr what the command does.");

  public static List<Setting<?>> all() {
    return Collections.unmodifiableList(ALL);
  }

  /** The settings that have a flag. */
  public static List<Setting<?>> flagged() {
    return ALL.stream().filter(setting -> setting.scope != Scope.STORED).toList();
  }

  /** Those that say which browser a run drives and what it may do there, which no step changes. */
  public static List<Setting<?>> bounds() {
    return List.of(POLICY_OFF, ALLOW, ENDPOINT, PORT, VIA, PROFILE_DIR, SESSION, WORKSPACE);
  }

  public String flag() {
    return "--" + key.replace('_', '-');
  }

  /** The flag's spellings, the short one first. */
  public List<String> flags() {
    return key.equals("quiet") || key.equals("verbose")
        ? List.of("-" + key.charAt(0), flag())
        : List.of(flag());
  }

  public String variable() {
    return "CHROME_CDP_" + (key.equals("profile_dir") ? "PROFILE" : key.toUpperCase(Locale.ROOT));
  }

  public boolean isSwitch() {
    return label.isEmpty();
  }

  private static Setting<Integer> size(String key, int fallback, String help) {
    return add(
        key,
        "<n>",
        text -> Values.whole(text, 1, Integer.MAX_VALUE),
        String.valueOf(fallback),
        Scope.STORED,
        help);
  }

  private static Setting<Boolean> toggle(String key, Scope scope, String help) {
    return add(key, "", Values::truth, "false", scope, help);
  }

  private static <E extends Enum<E>> Setting<E> choice(
      String key, Class<E> type, @Nullable String fallback, Scope scope, String help) {
    return add(
        new Setting<>(
            key,
            "<how>",
            text -> Values.choice(type, text),
            fallback,
            scope,
            help + ": " + Values.choices(type) + ".",
            Stream.of(type.getEnumConstants()).map(Values::spelling).toList()));
  }

  private static <T> Setting<T> add(
      String key,
      String label,
      Function<String, T> reader,
      @Nullable String fallback,
      Scope scope,
      String help) {
    return add(new Setting<>(key, label, reader, fallback, scope, help, List.of()));
  }

  private static <T> Setting<T> add(Setting<T> setting) {
    ALL.add(setting);
    return setting;
  }
}
