package dev.chromecdp.plugin.read;

import static java.util.Objects.requireNonNullElse;

import dev.chromecdp.addressing.Finder;
import dev.chromecdp.addressing.Outcome;
import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.PageScript;
import dev.chromecdp.addressing.Selector;
import dev.chromecdp.addressing.snapshot.Prose;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.core.settings.Wait;
import dev.chromecdp.policy.Access;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "text", header = "Print an element's visible text, or the page's main content.")
@Examples({
  "text '#status'",
  "text body",
  "text --article",
  "text --article --markdown --min-chars 500"
})
public final class ReadText implements Verb {
  private static final PageScript SCRIPT = PageScript.of(ReadText.class, "contents.js");
  private static final int USUAL_LEAST = 250;

  @Parameters(arity = "0..1", paramLabel = "<selector>", description = Reading.SELECTOR)
  private @Nullable String selector;

  @Option(
      names = "--article",
      description = "The main content, without menus, banners and rails of links.")
  private boolean article;

  @Option(
      names = "--markdown",
      description = "With --article: keep headings, lists, links, code and quotations.")
  private boolean markdown;

  /** For crawl, whose Markdown has tables and images too. */
  @Option(names = "--rich", hidden = true)
  private boolean rich;

  @Option(
      names = "--min-chars",
      paramLabel = "<n>",
      description =
          "With --article: if it is shorter, give the whole page's text and say so. Default: 250.")
  private @Nullable Integer minChars;

  @Override
  public Access access() {
    return Access.READ;
  }

  @Override
  public void validate(Settings settings) {
    if (!article && (markdown || minChars != null)) {
      throw Failure.usage(
          (markdown ? "--markdown" : "--min-chars") + " needs --article",
          "use text --article, without a selector");
    }
    if (article == (selector != null)) {
      throw Failure.usage(
          article ? "--article takes no selector" : "text needs a selector or --article",
          "use text body for the whole page, or text --article for its main content");
    }
    if (minChars != null && minChars < 0) {
      throw Failure.usage("--min-chars cannot be " + minChars, "give 0 or more");
    }
    Optional.ofNullable(selector).ifPresent(text -> Selector.of(text, settings));
  }

  @Override
  public Result run(Context context) {
    Page page = context.page();
    if (selector == null) {
      Article found =
          Article.of(
              page, new Prose(markdown || rich, rich), requireNonNullElse(minChars, USUAL_LEAST));
      if (found.reason() != null && !context.settings().get(Setting.JSON)) {
        context.note(found.reason() + "; this is the whole page's text");
      }
      return found;
    }
    Selector wanted = Selector.of(selector, context.settings());
    Finder finder = new Finder(page, wanted);
    // An element that is drawn but empty has no size, and "" is its text: it is not waited for.
    Wait need = context.settings().given(Setting.WAIT).orElse(null);
    String text =
        page.until(
                wanted.toString(),
                () ->
                    finder
                        .first(requireNonNullElse(need, Wait.READY))
                        .then(
                            element ->
                                Outcome.of(
                                    page.documents()
                                        .seeingAll(
                                            false,
                                            () -> element.call(SCRIPT, "text", need == null)))))
            .asString();
    return Result.content(text, "text", text);
  }
}
