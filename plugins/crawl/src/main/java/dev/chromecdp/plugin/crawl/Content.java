package dev.chromecdp.plugin.crawl;

import dev.chromecdp.addressing.Documents;
import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.PageScript;
import dev.chromecdp.addressing.snapshot.Prose;
import dev.chromecdp.core.Environment;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.policy.Access;
import dev.chromecdp.policy.Policy;
import dev.chromecdp.verbs.Context;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;

/** What a crawl takes from each page, with the flags that choose it. */
final class Content {
  private static final PageScript SCRIPT = PageScript.of(Content.class, "page.js");

  @Option(names = "--format", paramLabel = "markdown|text|html", description = "Default: markdown.")
  private @Nullable Format format;

  @Option(names = "--article", description = "Only the main content, as text --article finds it.")
  private boolean article;

  @Option(
      names = "--schema",
      paramLabel = "<schema>",
      description = "Take these fields in place of the content, as extract does.")
  private @Nullable String written;

  @Option(names = "--multiple", description = "With --schema: a row for each item of a list.")
  private boolean multiple;

  private @Nullable Schema schema;

  enum Format {
    MARKDOWN,
    TEXT,
    HTML
  }

  /** {@code acts} if its words or attributes say that following it changes something. */
  record Link(String url, String text, boolean acts) {}

  /** {@code fields} has {@code content}, or what {@code extract} gives. */
  record Taken(String url, String title, List<Link> links, Map<String, Object> fields) {}

  void validate(Environment environment) {
    schema = written == null ? null : Schema.of(written, environment);
    if (schema != null ? format != null || article : multiple) {
      throw Failure.usage(
          "--multiple needs --schema, which goes with neither --format nor --article",
          "ask for fields or for content");
    }
    if (article && format == Format.HTML) {
      throw Failure.usage("--article gives markdown or text", "leave out --format html");
    }
  }

  /** A crawl is no way round a policy that denies the verb whose work it would do. */
  void requirePermitted(Context context) {
    String verb = schema != null ? "extract" : format == Format.HTML ? "html" : "text";
    new Policy(context.settings(), verb, Access.READ, _ -> false).requireVerb();
  }

  Optional<Schema> schema() {
    return Optional.ofNullable(schema);
  }

  Object identity() {
    return Arrays.asList(extension(), article, schema, multiple);
  }

  String extension() {
    return schema != null
        ? "json"
        : format == Format.HTML ? "html" : format == Format.TEXT ? "txt" : "md";
  }

  /** Reads the context's page, with the frames that are the site's own. */
  Taken take(Context context) {
    Page page = context.page();
    boolean prose = schema == null && !article && format != Format.HTML;
    List<JsonNode> documents =
        page.steadily(
            () ->
                page.documents()
                    .seeingAll(
                        false,
                        () ->
                            page.documents()
                                .askEach(
                                    document ->
                                        document.call(
                                            SCRIPT,
                                            "page",
                                            prose && Documents.isShown(document)))));
    JsonNode top = documents.getFirst();
    Map<String, Object> fields;
    if (schema != null) {
      Schema wanted = schema;
      boolean many = multiple || wanted.list();
      fields =
          page.steadily(() -> Extraction.of(page.documents().top(), List.of(), wanted, many))
              .fields(many);
    } else {
      fields = Map.of("content", prose ? prose(documents) : byVerb(context));
    }
    return new Taken(
        top.path("url").asString(),
        top.path("title").asString(),
        documents.stream()
            .flatMap(each -> Json.listOf(Link.class, each.path("links")).stream())
            .toList(),
        fields);
  }

  private String prose(List<JsonNode> documents) {
    Prose prose = new Prose(format != Format.TEXT, format != Format.TEXT);
    return documents.stream()
        .map(each -> prose.of(each.path("content")))
        .filter(text -> !text.isEmpty())
        .collect(Collectors.joining("\n\n"));
  }

  private String byVerb(Context context) {
    List<String> words =
        !article
            ? List.of("html")
            : List.of("text", "--article", "--min-chars=1", "--rich=" + (format != Format.TEXT));
    return Steps.result(Steps.unrecorded(context, words)).forPeople();
  }
}
