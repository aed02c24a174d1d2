package dev.chromecdp.repl;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Syntax;
import java.io.IOError;
import java.io.IOException;
import java.util.List;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.AttributedString;
import org.jline.utils.InfoCmp;
import tools.jackson.databind.node.MissingNode;

/** The loop: read a line, run its commands, show their answers, and remember them. */
final class Shell {
  private final Settings settings;
  private final Terminal terminal;
  private final Commands commands;
  private final Syntax syntax;
  private final List<String> verbs;
  private final Screen screen;
  private final Tabs tabs;
  private final Past past;
  private final Withholding withholding;
  private final LineReader reader;
  private boolean wentWell = true;
  private boolean leaving;

  private Shell(Context context, Terminal terminal, Commands commands) {
    this.terminal = terminal;
    this.commands = commands;
    settings = context.settings();
    boolean coloured =
        !settings.get(Setting.NO_COLOR) && !terminal.getType().equals(Terminal.TYPE_DUMB);
    syntax = new Syntax(context.verbs());
    verbs = context.verbs().stream().map(verb -> verb.name().split(" ", 2)[0]).distinct().toList();
    screen = new Screen(terminal, coloured);
    tabs = new Tabs(settings, commands);
    past = new Past(settings.environment().stateFolder());
    withholding =
        new Withholding(syntax, verbs, words -> commands.lookUp(words.toArray(String[]::new)));
    LineCompleter completer =
        new LineCompleter(syntax, new LiveCandidates(settings, commands, tabs), screen);
    reader = Editor.of(terminal, syntax, completer, past, coloured);
  }

  /** Returns when the person leaves. {@code flags} go to every command. */
  static void open(Context context, List<String> flags) {
    try (Terminal terminal =
            TerminalBuilder.builder()
                .system(true)
                .provider("ffm")
                .encoding(UTF_8)
                .dumb(true)
                .build();
        Commands commands = new Commands(context.settings(), flags)) {
      new Shell(context, terminal, commands).loop();
    } catch (IOException | IOError e) {
      throw new Failure(
          ErrorCode.GENERIC,
          "cannot use the terminal: " + e.getMessage(),
          "run each command on its own instead");
    }
  }

  private void loop() {
    screen.print(Guide.greeting());
    past.attach(reader);
    keepHistory(past::recall);
    while (!leaving) {
      try {
        for (Typed typed : Typed.all(reader.readLine(screen.asPrompt(tabs.prompt(wentWell))))) {
          wentWell = perform(typed);
          if (!wentWell || leaving) {
            break; // The rest of what was pasted counts on this one.
          }
        }
      } catch (UserInterruptException _) {
        wentWell = true;
      } catch (EndOfFileException _) {
        leaving = true;
      }
    }
  }

  private boolean perform(Typed typed) {
    Builtin builtin = typed.builtin().orElse(null);
    boolean alone = typed.words().size() == 1;
    if (typed.text().contains(Withholding.MARK)) {
      return refuse(
          "the history did not keep a value of this command\n  hint: type it in place of "
              + Withholding.MARK);
    } else if (builtin == Builtin.SAVE && alone) {
      return refuse("save needs a name for the recipe\n  hint: as in save weekly-report");
    } else if (builtin == Builtin.EXIT) {
      leaving = true;
    } else if (builtin == Builtin.CLEAR) {
      terminal.puts(InfoCmp.Capability.clear_screen);
    } else if (builtin == Builtin.HELP && alone) {
      Guide.help(verbs, screen.width()).forEach(screen::print);
    } else {
      return run(typed);
    }
    return true;
  }

  private boolean run(Typed typed) {
    List<String> arguments = typed.arguments();
    Answer answer = screen.attend(() -> commands.run(arguments, screen));
    if (!screen.endedStream()) {
      Showing.lines(answer, wantsJson(arguments), tabs.current(), screen.width())
          .forEach(screen::print);
    }
    withholding
        .apply(typed, answer.ok() ? answer.result() : MissingNode.getInstance())
        .ifPresent(line -> keepHistory(() -> past.remember(line)));
    if (screen.wasCancelled()) {
      throw new UserInterruptException("");
    }
    return answer.ok();
  }

  private boolean wantsJson(List<String> arguments) {
    return syntax.read(arguments).words().reversed().stream()
        .filter(word -> word.kind() == Syntax.Kind.FLAG && word.text().matches("--json(=.*)?"))
        .findFirst()
        .map(word -> !word.value().orElse("").equalsIgnoreCase("false"))
        .orElseGet(() -> settings.get(Setting.JSON));
  }

  private boolean refuse(String why) {
    Showing.failure(why).forEach(screen::print);
    return false;
  }

  /** A history that cannot be kept is no reason to stop working. */
  private void keepHistory(Runnable work) {
    try {
      work.run();
    } catch (Failure failure) {
      screen.print(
          new AttributedString(
              Text.printable("the history is not kept: " + failure.getMessage()), Styles.FAINT));
    }
  }
}
