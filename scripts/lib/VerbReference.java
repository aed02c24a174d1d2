import dev.chromecdp.verbs.VerbInfo;
import dev.chromecdp.verbs.pipeline.Registry;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Writes the verb reference to the file that its argument names. */
void main(String[] arguments) throws IOException {
  StringBuilder page =
      new StringBuilder(
          """
          # Every verb

          <!-- Written by scripts/verb-reference. To change it, change the verb's annotations. -->

          Each also takes the global flags, which `chrome-cdp --help` lists.
          """);
  Registry.load().entries().forEach(verb -> page.append(section(verb)));
  Files.writeString(Path.of(arguments[0]), page);
}

String section(VerbInfo verb) {
  CommandSpec spec = verb.spec();
  String rows =
      Stream.<ArgSpec>concat(spec.positionalParameters().stream(), spec.options().stream())
          .filter(argument -> !argument.hidden())
          .map(it -> "| `%s` | %s |\n".formatted(form(it).replace("|", "\\|"), prose(it.description())))
          .collect(Collectors.joining());
  return "\n## %s\n\n%s\n%s\n```sh\n%s```\n"
      .formatted(
          verb.name(),
          prose(
              verb.summary(),
              String.join(" ", spec.usageMessage().description()),
              verb.aliases().isEmpty() ? "" : "Also " + String.join(", ", verb.aliases()) + "."),
          rows.isEmpty() ? "" : "\n| Argument | Meaning |\n|---|---|\n" + rows,
          verb.examples().stream()
              .map(example -> "chrome-cdp " + example + "\n")
              .collect(Collectors.joining()));
}

String form(ArgSpec argument) {
  if (argument instanceof OptionSpec flag) {
    return String.join(", ", flag.names()) + (flag.arity().max() == 0 ? "" : " " + flag.paramLabel());
  }
  String label = argument.paramLabel() + (argument.isMultiValue() ? "..." : "");
  return argument.arity().min() == 0 ? "[" + label + "]" : label;
}

/** Help is a format string of plain text, in which Markdown would find tags and emphasis. */
String prose(String... parts) {
  return String.join(" ", parts)
      .replace("%n", " ")
      .replace("%%", "%")
      .replaceAll("\\s+", " ")
      .strip()
      .replaceAll("[\\\\<*|\\[`]", "\\\\$0");
}
