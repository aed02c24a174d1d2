package dev.chromecdp.plugin.form;

import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.Selector;
import dev.chromecdp.addressing.input.Filling;
import dev.chromecdp.core.Environment;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.plugin.form.totp.Domain;
import dev.chromecdp.verbs.Action;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Misspoken;
import dev.chromecdp.verbs.Result;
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
  "fill --secret PIN '#pin'",
  "fill --totp example.com '#code'"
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

  @Option(
      names = "--totp",
      paramLabel = "<domain>",
      description =
          "Type this domain's one-time code, only into a field on it, and hide it likewise.")
  private @Nullable String totp;

  @Override
  public void validate(Settings settings) {
    Selector.of(selector, settings);
    long given = Stream.of(value, secret, totp).filter(Objects::nonNull).count();
    if (given == 0) {
      throw new Misspoken(
          "fill: missing required parameter: '<value>'",
          "give the value after the selector, or --secret or --totp");
    } else if (given > 1) {
      throw Failure.usage(
          "fill takes one of <value>, --secret and --totp", "give the selector, and one of them");
    }
    if (totp != null) {
      var _ = Domain.of(totp);
    } else {
      var _ = source(settings.environment());
    }
  }

  @Override
  protected Result act(Context context, Page page) {
    Filling filling = new Filling(page);
    Source source = source(context.environment());
    String held =
        page.act(
            Selector.of(selector, context.settings()),
            element -> filling.fill(element, source.textFor(element)));
    return Result.of(
        "value: " + Text.cut(held, 200).replace("\n", "\\n"), "filled", selector, "value", held);
  }

  private Source source(Environment environment) {
    if (totp != null) {
      return Source.code(Domain.of(totp), environment);
    }
    return secret != null ? Source.secret(secret, environment) : _ -> Objects.requireNonNull(value);
  }
}
