package dev.chromecdp.plugin.recipes;

import static java.util.stream.Collectors.joining;

import dev.chromecdp.core.Json;
import dev.chromecdp.core.Problem;
import dev.chromecdp.core.Regex;
import dev.chromecdp.core.Written;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Turns the arguments of one of OpenChrome's tools into one of our commands. */
record Translation(Written args, List<Problem> warnings) {
  static final List<String> VERBS =
      List.of(
          "navigate",
          "interact",
          "act",
          "fill_form",
          "wait_for",
          "page_screenshot",
          "read_page",
          "javascript_tool",
          "assert");

  private static final String CSS = "--by=css";

  List<String> command(String verb) {
    List<String> words =
        new ArrayList<>(
            switch (verb) {
              case "navigate" -> navigate();
              case "interact" -> interact();
              case "act" -> List.of("act", "--", takes("instruction").text());
              case "fill_form" -> fillForm();
              case "wait_for" -> waitFor();
              case "page_screenshot" -> screenshot();
              case "read_page" -> readPage();
              case "javascript_tool" -> List.of("eval", "--await", "--", takes("code").text());
              default -> assertion();
            });
    if (!verb.equals("assert")) {
      milliseconds("timeout").ifPresent(time -> words.add(1, "--timeout=" + time));
    }
    return words;
  }

  /** What the command's own complaints are about. */
  Written subject() {
    return args.field("contract").optional().orElse(args);
  }

  private List<String> navigate() {
    String url = takes("url").text();
    return url.matches("back|forward") ? List.of("nav", "--" + url) : List.of("nav", "--", url);
  }

  private List<String> interact() {
    Written query = takes("query", "ref", "action");
    String target = (query.given() ? query : args.field("ref").optional().orElse(query)).text();
    String action =
        args.field("action")
            .optional()
            .map(word -> word.oneOf(List.of("click", "double_click", "hover")))
            .orElse("click");
    return !query.given() && target.matches("@?e\\d+")
        ? List.of(action.replace("double_", "dbl"), "--by=ref", target)
        : List.of("act", "--", action.replace('_', '-') + " " + quoted(target));
  }

  private List<String> fillForm() {
    Written fields = takes("fields", "submit", "clear_first");
    boolean clears = args.field("clear_first").optional().map(Written::truth).orElse(true);
    List<String> steps = new ArrayList<>();
    fields
        .entries()
        .forEach(
            (field, value) ->
                steps.add(
                    clears || value.json().asString("").matches("true|false")
                        ? "set %s to %s".formatted(quoted(field), quoted(value.anyText()))
                        : "append %s to %s".formatted(quoted(value.anyText()), quoted(field))));
    if (fields.json().isObject() && steps.isEmpty()) {
      fields.wrong("has no field");
    }
    args.field("submit")
        .optional()
        .ifPresent(button -> steps.add("click " + quoted(button.text())));
    return List.of("act", "--", String.join(" then ", steps));
  }

  private List<String> waitFor() {
    Written value = takes("value", "type", "visible");
    return switch (args.field("type")
        .oneOf(
            List.of(
                "selector", "selector_hidden", "function", "navigation", "url_match", "timeout"))) {
      case "selector" ->
          args.field("visible").optional().map(Written::truth).orElse(false)
              ? List.of("wait", CSS, "--visible=" + value.text())
              : until("kind", "dom_count", "selector", value.text(), "op", "gte", "value", 1);
      // To a locator, unlike to CSS, what is hidden is gone.
      case "selector_hidden" ->
          List.of("wait", "--by=locator", "--gone=" + Json.write(Map.of("css", value.text())));
      case "function" ->
          List.of(
              "wait",
              "--js=(v => typeof v === 'function' ? v() : v)((%s\n))"
                  .formatted(value.text().strip().replaceFirst(";$", "")));
      case "url_match" ->
          until("kind", "url", "pattern", Regex.orSubstring(value.text()).toString());
      case "timeout" -> List.of("wait", "--for=" + milliseconds("value").orElse("1s"));
      default -> List.of("wait", "--navigation");
    };
  }

  /** The run adds {@code --within-time} to a wait that is an assertion, if it has none. */
  private List<String> until(Object... assertion) {
    List<String> words =
        new ArrayList<>(List.of("assert", "--", Json.write(Json.object(assertion))));
    milliseconds("timeout").ifPresent(time -> words.add(1, "--within-time=" + time));
    return words;
  }

  private List<String> screenshot() {
    List<String> words = new ArrayList<>(List.of("screenshot"));
    takes("path", "fullPage", "format", "quality", "clip")
        .optional()
        .ifPresent(path -> words.add("--output=" + path.text()));
    Optional<String> format =
        args.field("format").optional().map(word -> word.oneOf(List.of("png", "jpeg", "webp")));
    format.ifPresent(name -> words.add("--format=" + name));
    args.field("quality")
        .optional()
        .map(quality -> quality.whole(0, 100))
        .filter(_ -> !format.orElse("png").equals("png"))
        .ifPresent(quality -> words.add("--quality=" + quality));
    Written clip = args.field("clip");
    if (clip.given()) {
      words.add(
          Stream.of("x", "y", "width", "height")
              .map(side -> String.valueOf(Math.round(clip.field(side).number())))
              .collect(joining(",", "--region=", "")));
    } else if (args.field("fullPage").optional().map(Written::truth).orElse(false)) {
      words.add("--full-page");
    }
    return words;
  }

  private List<String> readPage() {
    String mode =
        takes("mode", "selector", "filter")
            .optional()
            .map(word -> word.oneOf(List.of("ax", "dom", "css", "semantic", "markdown")))
            .orElse("dom");
    Optional<String> selector = args.field("selector").optional().map(Written::text);
    return switch (mode) {
      case "dom" -> List.of("html", CSS, "--", selector.orElse("html"));
      case "css" -> List.of("inspect", CSS, "--", selector.orElse("body"));
      case "markdown" -> List.of("text", "--article", "--markdown");
      default ->
          args.field("filter").json().asString("").equals("interactive")
              ? List.of("snap", "--interactive")
              : List.of("snap");
    };
  }

  /** The {@code evidence} that OpenChrome would judge is passed over for the live page. */
  private List<String> assertion() {
    if (args.field("contract").given()) {
      var _ = takes("contract", "evidence");
    }
    return List.of(
        "assert",
        "--evidence",
        "--",
        subject()
            .json()
            .deepCopy()
            .asObjectOpt()
            .<JsonNode>map(object -> object.without("tabId"))
            .orElse(subject().json())
            .toString());
  }

  /** Warns of any argument but these, as OpenChrome's tools take many more. Gives the first. */
  private Written takes(String... keys) {
    warnings.addAll(
        args.strays(
            Stream.concat(Stream.of(keys), Stream.of("tabId", "timeout")).toArray(String[]::new)));
    return args.field(keys[0]);
  }

  private Optional<String> milliseconds(String key) {
    return args.field(key)
        .optional()
        .map(time -> time.whole(key.equals("timeout") ? 1 : 0, 3_600_000) + "ms");
  }

  private static String quoted(String words) {
    return '"' + words.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
  }
}
