package dev.chromecdp.plugin.form;

import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.Selector;
import dev.chromecdp.addressing.input.Filling;
import dev.chromecdp.core.Environment;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Masking;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.verbs.Action;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "fill",
    header = "Replace what a field holds, and check that it took.",
    description =
        "Works on text fields, dates, times, ranges, colours and editors. A page may reformat the"
            + " value. If it takes the value back or cuts it short, the old one is restored and the"
            + " command fails.")
@Examples({
  "fill e7 'Kari Nordmann'",
  "fill --by label Due 2027-03-09",
  "fill '#amount' -- -12.50",
  "fill --secret PIN '#pin'"
})
public final class Fill extends Action {
  @Parameters(
      index = "0",
      paramLabel = "<selector>",
      description = "The field: CSS, a ref from snap, or as --by says.")
  private String selector = "";

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "<value>",
      description = "What it should hold; '' empties it.")
  private @Nullable String value;

  @Option(
      names = "--secret",
      paramLabel = "<name>",
      description = "Type the variable CHROME_CDP_SECRET_<name>, and hide it in all later output.")
  private @Nullable String secret;

  @Override
  public void validate(Settings settings) {
    Selector.of(selector, settings);
    if (Stream.of(value, secret).filter(Objects::nonNull).count() != 1) {
      throw Failure.usage(
          "fill takes one of <value> and --secret", "give the selector, and one of them");
    }
    if (secret != null) {
      secret(secret, settings.environment());
    }
  }

  private static String secret(String name, Environment environment) {
    if (!name.matches("\\w+")) {
      throw Failure.usage(
          "--secret takes a name, not the secret itself",
          "set %sPIN, and give --secret PIN".formatted(Masking.VARIABLE));
    }
    String variable = Masking.VARIABLE + name;
    String text =
        environment
            .variable(variable)
            .or(() -> environment.variable(variable.toUpperCase(Locale.ROOT)))
            .orElseThrow(
                () ->
                    Failure.usage(
                        variable + " is not set",
                        "export it in the shell or the program that runs chrome-cdp"));
    if (!Masking.add(text)) {
      throw Failure.usage(
          "%s has fewer than %d characters, too few to be hidden"
              .formatted(variable, Masking.SHORTEST),
          "give it as a plain value");
    }
    return text;
  }

  @Override
  protected Result act(Context context, Page page) {
    Filling filling = new Filling(page);
    String text =
        secret != null ? secret(secret, context.environment()) : Objects.requireNonNull(value);
    String held =
        page.act(Selector.of(selector, context.settings()), element -> filling.fill(element, text));
    return Result.of(
        "value: " + Text.cut(held, 200).replace("\n", "\\n"), "filled", selector, "value", held);
  }
}
