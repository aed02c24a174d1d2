package dev.chromecdp.plugin.state;

import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.util.Locale;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "emulate locale",
    header = "Give the page another language, for its scripts and its requests.")
@Examples("emulate locale de-DE")
public final class EmulateLocale implements Verb {
  @Parameters(paramLabel = "<locale>", description = "A language tag, such as de or pt-BR.")
  private String name = "";

  @Override
  public void validate(Settings settings) {
    if (!name.matches("[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8}){0,4}")) {
      throw Failure.usage(
          Text.mention(name) + " is not a language tag", "give one such as de or pt-BR");
    }
  }

  @Override
  public Result run(Context context) {
    String tag = Locale.forLanguageTag(name.replace('_', '-')).toLanguageTag();
    Overrides overrides = Overrides.of(context);
    overrides.set(Overrides.Kind.LOCALE, Map.of("locale", tag), context.deadline());
    overrides.identify(Map.of("acceptLanguage", tag), context.deadline());
    return Result.of("locale: " + tag, "locale", tag);
  }
}
