package dev.chromecdp.plugin.read;

import static java.util.stream.Collectors.joining;

import dev.chromecdp.addressing.Selector;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.policy.Access;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "attr list", header = "Read all the attributes of an element.")
@Examples("attr list '#email'")
public final class AttrList implements Verb {
  @Parameters(paramLabel = "<selector>", description = Reading.SELECTOR)
  private String selector = "";

  @Override
  public Access access() {
    return Access.READ;
  }

  @Override
  public void validate(Settings settings) {
    Selector.of(selector, settings);
  }

  @Override
  public Result run(Context context) {
    List<Attribute> all =
        Reading.present(
            context,
            selector,
            element -> Json.listOf(Attribute.class, element.call(Html.SCRIPT, "attributes")));
    Map<String, String> values = new LinkedHashMap<>();
    all.forEach(each -> values.put(each.name(), each.value()));
    return Result.content(
        all.isEmpty()
            ? "(it has no attributes)"
            : all.stream()
                .map(each -> each.name() + "=" + Text.quote(each.value()))
                .collect(joining("\n")),
        "attributes",
        values,
        "masked",
        all.stream().anyMatch(each -> each.masked() != null) ? true : null);
  }
}
