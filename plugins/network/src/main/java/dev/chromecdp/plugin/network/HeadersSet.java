package dev.chromecdp.plugin.network;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.targeting.rights.GrantLevel;
import dev.chromecdp.targeting.rights.Need;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "headers set",
    header = "Add headers to every request that the tab makes.",
    description =
        "They go to every site that the page and its frames ask, until the next call replaces them"
            + " or the daemon stops.")
@Examples({"headers set X-Debug=1 Accept-Language=de", "headers set --none"})
public final class HeadersSet implements Verb {
  /** Chrome accepts these, and then fails every request that has one. */
  private static final Pattern RESERVED =
      Pattern.compile(
          "(?i)host|content-length|trailer|te|upgrade|cookie2|keep-alive|transfer-encoding"
              + "|set-cookie|proxy-.*");

  @Parameters(arity = "0..*", paramLabel = "<k=v>", description = "A name, then =, then a value.")
  private List<String> pairs = new ArrayList<>();

  @Option(names = "--none", description = "Stop adding headers.")
  private boolean none;

  @Override
  public Need need(Need usual) {
    return usual.at(GrantLevel.DEBUG);
  }

  @Override
  public void validate(Settings settings) {
    if (none != pairs.isEmpty()) {
      throw Failure.usage(
          "headers set needs either headers or --none", "for example: headers set X-Debug=1");
    }
    for (String name : HeaderPairs.parse(pairs).keySet()) {
      if (RESERVED.matcher(name).matches()) {
        throw Failure.usage("only Chrome may set the header " + name, "leave it out");
      }
    }
  }

  @Override
  public Result run(Context context) {
    context.host().requireLasting("a header");
    Map<String, String> headers = HeaderPairs.parse(pairs);
    Overrides.of(context.tab()).setHeaders(headers, context.deadline());
    context.whenGrantEnds(
        () ->
            Overrides.of(context.tab())
                .setHeaders(Map.of(), Deadline.in(context.settings().timeout())));
    return Result.of(
        "each request gets " + Text.count(headers.size(), "extra header"),
        "headers",
        headers.size());
  }
}
