package dev.chromecdp.plugin.read;

import dev.chromecdp.addressing.Document;
import dev.chromecdp.addressing.Element;
import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.PageScript;
import dev.chromecdp.addressing.Selector;
import dev.chromecdp.core.Redaction;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.policy.Access;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;

@Command(
    name = "html",
    header = "Print an element's HTML, or the page's.",
    description =
        "The values of password and hidden inputs are masked, as are credentials in URLs.")
@Examples({"html", "html '#cart' --inner", "html my-dialog --shadow"})
public final class Html implements Verb {
  static final PageScript SCRIPT = PageScript.of(Html.class, "markup.js");

  @Parameters(
      arity = "0..1",
      paramLabel = "<selector>",
      description = Reading.SELECTOR + " Default: the whole page.")
  private @Nullable String selector;

  @Option(names = "--inner", description = "Only what is inside it.")
  private boolean inner;

  @Option(
      names = "--shadow",
      description = "With its shadow roots, each as a <template shadowrootmode>.")
  private boolean shadow;

  @Override
  public Access access() {
    return Access.READ;
  }

  @Override
  public void validate(Settings settings) {
    Optional.ofNullable(selector).ifPresent(text -> Selector.of(text, settings));
  }

  @Override
  public Result run(Context context) {
    Page page = context.page();
    return selector == null
        ? page.steadily(() -> read(page.documents().top(), null))
        : Reading.present(context, selector, element -> read(element.document(), element));
  }

  private Result read(Document document, @Nullable Element element) {
    Supplier<JsonNode> reading = () -> document.call(SCRIPT, "html", element, inner, shadow);
    JsonNode answer =
        shadow ? document.page().documents().seeingAll(false, reading) : reading.get();
    String written = answer.path("html").asString();
    String html = Redaction.urlsIn(written, "&lt;redacted&gt;");
    boolean masked = answer.has("masked") || !html.equals(written);
    return Result.content(html, "html", html, "masked", masked ? true : null);
  }
}
