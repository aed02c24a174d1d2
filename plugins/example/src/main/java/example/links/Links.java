package example.links;

import static java.util.stream.Collectors.joining;

import dev.chromecdp.addressing.PageScript;
import dev.chromecdp.addressing.Selector;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.policy.Access;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "links", header = "List the links in the page, or in one element.")
@Examples({"links", "links nav --limit 10"})
public final class Links implements Verb {
  private static final PageScript SCRIPT = PageScript.of(Links.class, "links.js");

  @Parameters(arity = "0..1", paramLabel = "<selector>", description = "Default: the whole page.")
  private String selector = "body";

  @Option(names = "--limit", paramLabel = "<n>", description = "The most to list. Default: 100.")
  private int limit = 100;

  record Link(String name, String url) {}

  /** With --json, its components are the envelope's result. */
  record Found(List<Link> links, int total) implements Result {
    @Override
    public String forPeople() {
      return links.stream()
          .map(link -> "\n%s %s".formatted(Text.quote(link.name()), link.url()))
          .collect(joining("", links.size() + " of " + Text.count(total, "link"), ""));
    }
  }

  @Override
  public Access access() {
    return Access.READ;
  }

  @Override
  public void validate(Settings settings) {
    Selector.of(selector, settings);
    if (limit < 1) {
      throw Failure.usage("--limit cannot be " + limit, "give 1 or more");
    }
  }

  @Override
  public Result run(Context context) {
    List<Link> all =
        context
            .page()
            .read(
                Selector.of(selector, context.settings()),
                element -> Json.listOf(Link.class, element.call(SCRIPT, "linksIn")));
    return new Found(
        all.stream()
            .limit(limit)
            .map(link -> new Link(link.name(), context.shown(link.url())))
            .toList(),
        all.size());
  }
}
