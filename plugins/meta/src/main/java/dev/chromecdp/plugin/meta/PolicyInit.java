package dev.chromecdp.plugin.meta;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.chromecdp.core.Audience;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.OutputFile;
import dev.chromecdp.core.PrivateFiles;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.ConfigFile;
import dev.chromecdp.policy.Access;
import dev.chromecdp.policy.Origin;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.OnlyFor;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "policy init",
    header = "Write a policy that allows only the current tab's site.",
    description =
        "It also denies eval and raw, which could take a tab anywhere. The rest of the config file"
            + " is kept.")
@Examples({"policy init", "policy init --wildcard --print"})
@OnlyFor(Audience.PERSON)
public final class PolicyInit implements Verb {
  /** What is left of example.co.uk without its first label is no one's own domain. */
  private static final Pattern NOBODYS =
      Pattern.compile("[^.]+|(ac|co|com|edu|go|gov|ne|net|or|org)\\.[a-z]{2}");

  @Option(names = "--wildcard", description = "Allow the site's other subdomains too.")
  private boolean wildcard;

  @Option(names = "--print", description = "Print the table, and write nothing.")
  private boolean print;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "<path>",
      description = "The file to add it to. Default: the config file.")
  private @Nullable String output;

  private record Printed(String allow, boolean written, @JsonIgnore String preamble)
      implements Result {
    @Override
    public String forPeople() {
      return "";
    }

    @Override
    public boolean bare() {
      return true;
    }
  }

  @Override
  public boolean administers() {
    return true;
  }

  @Override
  public Access access() {
    return Access.META;
  }

  @Override
  public Result run(Context context) {
    Path path =
        output == null ? context.environment().configFile() : context.environment().resolve(output);
    ConfigFile file = ConfigFile.read(path);
    if (!print
        && (file.problem() != null
            || file.entries().stream().anyMatch(entry -> entry.key().equals("policy")))) {
      throw Failure.usage(
          requireNonNullElse(file.problem(), path + " has a policy already"),
          "edit the file by hand; --print shows what would be added");
    }
    String url = context.target(null).url();
    Origin origin =
        Origin.of(url)
            .filter(found -> found.scheme().startsWith("http"))
            .orElseThrow(
                () ->
                    Failure.usage(
                        "the tab is at %s, which belongs to no site".formatted(context.shown(url)),
                        "choose a tab of the site with chrome-cdp use"));
    List<String> allow = patterns(origin);
    String table =
        "[policy]\nallow = [%s]\n# These two could take a tab to an origin that is not allowed.\nverbs_denied = [\"eval\", \"raw\"]\n"
            .formatted(allow.stream().map(Text::quote).collect(joining(", ")));
    if (print) {
      return new Printed(allow.getFirst(), false, table);
    }
    String before =
        PrivateFiles.read(path)
            .filter(text -> !text.isBlank())
            .map(text -> text.stripTrailing() + "\n\n")
            .orElse("");
    if (output == null && !file.exists()) {
      PrivateFiles.write(path, table);
    } else {
      OutputFile.replacing(path)
          .write(
              (before + table)
                  .replaceAll("\r?\n", before.contains("\r\n") ? "\r\n" : "\n")
                  .getBytes(UTF_8));
    }
    return Result.of(
        "%s now allows only %s".formatted(path, String.join(" and ", allow)),
        "allow",
        allow.getFirst(),
        "config",
        path.toString(),
        "written",
        true);
  }

  /** A wildcard does not take in its own domain, so for a tab that is there both are needed. */
  private List<String> patterns(Origin origin) {
    String host = origin.host();
    if (!wildcard) {
      return List.of(origin.authority());
    }
    if (!host.matches(".*\\.[a-z][a-z0-9-]*")) {
      throw Failure.usage(host + " has no subdomains", "leave out --wildcard");
    }
    String parent = host.substring(host.indexOf('.') + 1);
    return NOBODYS.matcher(parent).matches() ? List.of("*." + host, host) : List.of("*." + parent);
  }
}
