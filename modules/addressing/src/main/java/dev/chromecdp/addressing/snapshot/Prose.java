package dev.chromecdp.addressing.snapshot;

import static java.util.stream.Collectors.joining;

import dev.chromecdp.core.Redaction;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * Writes the content that blocks.js gives as plain text or as Markdown.
 *
 * @param rich whether Markdown has tables, images, and the links that are blocks of their own
 */
public record Prose(boolean markdown, boolean rich) {
  private static final Set<String> INLINE = Set.of("link", "strong", "em", "code", "br", "image");
  private static final Pattern SPACES = Pattern.compile(" {2,}");
  private static final Pattern BREAK = Pattern.compile(" ?\n[ \n]*");
  private static final Pattern MARKS =
      Pattern.compile(
          "[\\\\`*\\[\\]]|<(?=[A-Za-z/!])|(?<![\\p{L}\\p{N}])_|_(?![\\p{L}\\p{N}])|&(?=#?\\w+;)");
  private static final Pattern LINE_MARK =
      Pattern.compile(
          "(?m)^( ?(?:\\d{1,9}(?=[.)] ))?)(>|#(?=#* )|[-+](?= )|[-=~](?=[-=~]+$)|(?<=\\d)[.)])");
  private static final Pattern TICKS = Pattern.compile("`+");

  public Prose(boolean markdown) {
    this(markdown, false);
  }

  /** {@code parts} are texts, and objects with a {@code kind} and {@code parts} of their own. */
  public String of(JsonNode parts) {
    return String.join("\n\n", blocks(parts));
  }

  private List<String> blocks(Iterable<JsonNode> parts) {
    List<String> blocks = new ArrayList<>();
    StringBuilder run = new StringBuilder();
    List<JsonNode> rows = new ArrayList<>();
    for (JsonNode part : parts) {
      if (part.isString() || INLINE.contains(kind(part))) {
        run.append(inline(part));
        continue;
      }
      String before = paragraph(run);
      run.setLength(0);
      boolean row = rich && kind(part).equals("row");
      if (!rows.isEmpty() && !(row && before.isEmpty())) {
        blocks.add(PipeTable.of(rows, this::line));
        rows.clear();
      }
      blocks.add(before);
      if (row) {
        rows.add(part);
      } else {
        blocks.add(block(part));
      }
    }
    blocks.add(PipeTable.of(rows, this::line));
    blocks.add(paragraph(run));
    blocks.removeIf(String::isBlank);
    return blocks;
  }

  private String block(JsonNode block) {
    JsonNode parts = block.path("parts");
    return switch (kind(block)) {
      case "heading" ->
          line(parts).isEmpty()
              ? ""
              : (markdown ? "#".repeat(block.path("level").asInt()) + " " : "") + line(parts);
      case "pre" ->
          listing(
              source(block).stripTrailing().replaceFirst("^\n+", ""),
              block.path("language").asString(""));
      case "quote" ->
          markdown
              ? of(parts).lines().map(line -> ("> " + line).stripTrailing()).collect(joining("\n"))
              : of(parts);
      case "list" -> list(block);
      case "table" ->
          rich
              ? String.join("\n\n", blocks(ungrouped(block).toList()))
              : String.join("\n", blocks(parts));
      case "row" ->
          parts
              .valueStream()
              .filter(JsonNode::isObject)
              .map(cell -> line(cell.path("parts")))
              .collect(joining("\t"));
      default -> rich && block.has("url") ? link(block, line(parts)) : of(parts);
    };
  }

  /** A table's rows and caption, out of its head, bodies and foot. */
  private static Stream<JsonNode> ungrouped(JsonNode part) {
    return kind(part).equals("table")
        ? part.path("parts").valueStream().flatMap(Prose::ungrouped)
        : Stream.of(part);
  }

  private String list(JsonNode list) {
    StringJoiner lines = new StringJoiner("\n");
    long number = list.path("start").asLong(0);
    for (JsonNode item : list.path("parts")) {
      String text =
          String.join(
              "\n", blocks(kind(item).equals("block") ? item.path("parts") : List.of(item)));
      if (!text.isBlank()) {
        String marker =
            kind(item).equals("list") ? "  " : list.has("start") ? number++ + ". " : "- ";
        lines.add(marker + text.replaceAll("\n(?=[^\n])", "\n" + " ".repeat(marker.length())));
      }
    }
    return lines.toString();
  }

  private String listing(String code, String language) {
    String fence = ticks(code, 3);
    return markdown && !code.isBlank() ? fence + language + "\n" + code + "\n" + fence : code;
  }

  private String paragraph(CharSequence run) {
    if (run.isEmpty()) {
      return "";
    }
    String text = SPACES.matcher(run).replaceAll(" ").strip();
    text = markdown ? LINE_MARK.matcher(text).replaceAll("$1\\\\$2") : text;
    return text.indexOf('\n') < 0
        ? text
        : BREAK
            .matcher(text)
            .replaceAll(
                found ->
                    found.group().chars().filter(each -> each == '\n').count() > 1
                        ? "\n\n"
                        : markdown ? "  \n" : "\n");
  }

  private String line(JsonNode parts) {
    return SPACES.matcher(inlines(parts).replace('\n', ' ')).replaceAll(" ").strip();
  }

  private String inlines(JsonNode parts) {
    return parts.valueStream().map(this::inline).collect(joining());
  }

  private String inline(JsonNode part) {
    if (part.isString()) {
      return markdown ? MARKS.matcher(part.asString()).replaceAll("\\\\$0") : part.asString();
    }
    String text = inlines(part.path("parts"));
    return switch (kind(part)) {
      case "br" -> "\n";
      case "strong" -> marked("**", text, "**");
      case "em" -> marked("*", text, "*");
      case "code" -> code(source(part));
      case "link" -> link(part, text);
      case "image" -> rich ? "![" + text + "](" + address(part) + ")" : "";
      default -> " " + (rich && part.has("url") ? link(part, text) : text) + " ";
    };
  }

  private String link(JsonNode part, String text) {
    return marked("[", text, "](" + address(part) + ")");
  }

  private static String address(JsonNode part) {
    return Redaction.url(part.path("url").asString())
        .replace("(", "%28")
        .replace(")", "%29")
        .replace(" ", "%20");
  }

  private String code(String code) {
    String ticks = ticks(code, 1);
    String gap = code.contains("`") ? " " : "";
    return marked(ticks + gap, code, gap + ticks);
  }

  /** Spaces stay outside the marks, which otherwise are not read as such. */
  private String marked(String open, String text, String close) {
    return !markdown || text.isBlank()
        ? text
        : (text.startsWith(" ") ? " " : "")
            + open
            + text.strip()
            + close
            + (text.endsWith(" ") ? " " : "");
  }

  /** More backticks than the code has in a row. */
  private static String ticks(String code, int least) {
    return "`"
        .repeat(
            Math.max(
                least,
                TICKS
                    .matcher(code)
                    .results()
                    .mapToInt(run -> run.group().length() + 1)
                    .max()
                    .orElse(0)));
  }

  /** The characters of code as they stand. A highlighter may make each line a block. */
  private static String source(JsonNode part) {
    if (part.isString()) {
      return part.asString();
    } else if (kind(part).equals("image")) {
      return "";
    }
    String text = part.path("parts").valueStream().map(Prose::source).collect(joining());
    return kind(part).equals("br") || (!INLINE.contains(kind(part)) && !text.endsWith("\n"))
        ? text + "\n"
        : text;
  }

  private static String kind(JsonNode part) {
    return part.path("kind").asString("");
  }
}
