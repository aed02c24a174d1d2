package dev.chromecdp.plugin.state;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.chromecdp.core.Redaction;
import dev.chromecdp.policy.Access;
import dev.chromecdp.targeting.rights.GrantLevel;
import dev.chromecdp.targeting.rights.Need;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "cookie list",
    header = "List the cookies of the tab's site, with their values withheld.")
@Examples({"cookie list", "cookie list --no-redact"})
public final class CookieList implements Verb {
  @Option(names = "--no-redact", description = "Show the values.")
  private boolean noRedact;

  record Cookie(
      String name,
      String value,
      String domain,
      String path,
      boolean secure,
      @JsonProperty("httpOnly") boolean httpOnly) {
    String line() {
      return "%s=%s  %s%s%s%s"
          .formatted(
              name, value, domain, path, secure ? " secure" : "", httpOnly ? " httpOnly" : "");
    }
  }

  @Override
  public Need need(Need usual) {
    return usual.at(GrantLevel.DEBUG);
  }

  @Override
  public Access access() {
    return Access.READ;
  }

  @Override
  public Result run(Context context) {
    List<Cookie> cookies =
        new SiteCookies(context)
            .all().stream()
                .map(
                    cookie ->
                        new Cookie(
                            cookie.path("name").asString(),
                            noRedact ? cookie.path("value").asString() : Redaction.MARK,
                            cookie.path("domain").asString(),
                            cookie.path("path").asString(),
                            cookie.path("secure").asBoolean(),
                            cookie.path("httpOnly").asBoolean()))
                .toList();
    return Result.content(
        cookies.isEmpty()
            ? "(no cookies)"
            : cookies.stream().map(Cookie::line).collect(joining("\n")),
        "cookies",
        cookies);
  }
}
