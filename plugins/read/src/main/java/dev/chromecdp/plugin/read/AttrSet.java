package dev.chromecdp.plugin.read;

import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.Selector;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.policy.Access;
import dev.chromecdp.verbs.Action;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "attr set",
    header = "Set an attribute of an element.",
    description =
        "For the policy, setting a handler or an attribute that takes a URL is running script.")
@Examples("attr set '#menu' data-state open")
public final class AttrSet extends Action {
  /** Handlers, addresses, and what redirects a page or animates an SVG link's address. */
  private static final Pattern RUNS_SCRIPT =
      Pattern.compile(
          "(?i)on.+|(.+:)?(href|base)|src|srcdoc|(image)?srcset|(form)?action|data|code(base)?|poster|ping|background"
              + "|cite|manifest|content|http-equiv|attributename|to|from|by|values|sandbox");

  @Parameters(index = "0", paramLabel = "<selector>", description = Reading.SELECTOR)
  private String selector = "";

  @Parameters(index = "1", paramLabel = "<name>", description = "The attribute.")
  private String name = "";

  @Parameters(
      index = "2",
      paramLabel = "<value>",
      description = "Its value; '' for one such as disabled.")
  private String value = "";

  @Override
  public Access access() {
    return RUNS_SCRIPT.matcher(name).matches() ? Access.SCRIPT : Access.ACT;
  }

  @Override
  public void validate(Settings settings) {
    Selector.of(selector, settings);
    Attribute.validateName(name);
  }

  @Override
  protected Result act(Context context, Page page) {
    Attribute.change(page, Selector.of(selector, context.settings()), name, value);
    return Result.of("set: " + name, "set", name);
  }
}
