package dev.chromecdp.verbs.pipeline;

import static java.util.stream.Collectors.joining;

import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.verbs.Result;
import java.util.LinkedHashMap;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** Help, written from the verbs' own grammars and the table of settings. */
final class Help {
  private static final int WIDTH = 100;

  private Help() {}

  /** The verbs under a path: all of them with the global flags, or one group's. */
  static Result overview(Registry registry, String path) {
    Map<String, String> verbs = new LinkedHashMap<>();
    registry.under(path).forEach(entry -> verbs.put(entry.name(), entry.summary()));
    String text = "Usage: chrome-cdp <verb> [arguments] [flags]\n\nVerbs:\n" + table(verbs);
    if (path.isEmpty()) {
      Map<String, String> flags = new LinkedHashMap<>();
      for (Setting<?> setting : Setting.flagged()) {
        String fallback =
            setting.isSwitch() || setting.fallback() == null
                ? ""
                : " Default: " + setting.fallback() + ".";
        flags.put(
            (String.join(", ", setting.flags()) + " " + setting.label()).strip(),
            setting.help() + fallback);
      }
      text =
          "Drives the Chrome that you are already signed in to.\n\n"
              + text
              + "\nGlobal flags:\n"
              + table(flags);
    }
    return result(text + "\nchrome-cdp <verb> --help gives a verb's own flags and examples.");
  }

  static Result verb(Registry.Entry entry, CommandLine parser) {
    parser
        .setCommandName("chrome-cdp " + entry.name())
        .setUsageHelpWidth(WIDTH)
        .setSeparator(" ")
        .setUsageHelpLongOptionsMaxWidth(28);
    parser
        .getCommandSpec()
        .usageMessage()
        .sortOptions(false)
        .sortSynopsis(false)
        .descriptionHeading("%n")
        .parameterListHeading("%n")
        .synopsisHeading("%nUsage: ");
    return result(
        parser.getUsageMessage(CommandLine.Help.Ansi.OFF)
            + entry.examples().stream()
                .map(example -> "  chrome-cdp " + example + "\n")
                .collect(joining("", "\nExamples:\n", ""))
            + "\n"
            + "chrome-cdp --help lists the global flags, such as --by, --target, --timeout and"
            + " --json.");
  }

  private static String table(Map<String, String> rows) {
    CommandSpec spec = CommandSpec.create();
    spec.usageMessage().width(WIDTH);
    return new CommandLine.Help(
            spec, CommandLine.Help.defaultColorScheme(CommandLine.Help.Ansi.OFF))
        .createTextTable(rows)
        .toString();
  }

  private static Result result(String text) {
    return Result.content(text, "help", text);
  }
}
