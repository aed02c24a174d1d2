package dev.chromecdp.plugin.read;

import dev.chromecdp.addressing.Selector;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.policy.Access;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "attr get",
    header = "Read one attribute of an element.",
    description = "One that is missing is an answer: present is false.")
@Examples({"attr get e12 href", "attr get 'meta[name=description]' content"})
public final class AttrGet implements Verb {
  @Parameters(index = "0", paramLabel = "<selector>", description = Reading.SELECTOR)
  private String selector = "";

  @Parameters(index = "1", paramLabel = "<name>", description = "The attribute.")
  private String name = "";

  @Override
  public Access access() {
    return Access.READ;
  }

  @Override
  public void validate(Settings settings) {
    Selector.of(selector, settings);
    Attribute.validateName(name);
  }

  @Override
  public Result run(Context context) {
    return Reading.present(
        context,
        selector,
        element -> Json.as(Attribute.class, element.call(Html.SCRIPT, "attribute", name)));
  }
}
