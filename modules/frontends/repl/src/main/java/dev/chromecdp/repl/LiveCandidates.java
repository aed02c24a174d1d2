package dev.chromecdp.repl;

import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.By;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.core.settings.Values;
import dev.chromecdp.verbs.Completions;
import dev.chromecdp.verbs.Syntax;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The candidates that no grammar knows: elements, tabs, recipes and files. */
final class LiveCandidates {
  private static final Set<String> FIELDS =
      Set.of(
          "textbox",
          "searchbox",
          "combobox",
          "listbox",
          "spinbutton",
          "slider",
          "checkbox",
          "switch");

  private final Settings settings;
  private final Commands commands;
  private final Tabs tabs;

  LiveCandidates(Settings settings, Commands commands, Tabs tabs) {
    this.settings = settings;
    this.commands = commands;
    this.tabs = tabs;
  }

  /**
   * They go by the argument's label, so a plugin's verb that uses the same labels gets them too.
   */
  Stream<Suggestion> suggest(Completions.Offer offer, String typed) {
    Syntax.Line line = offer.line();
    By by = line.flag("--by").flatMap(LiveCandidates::by).orElseGet(() -> settings.get(Setting.BY));
    return switch (offer.label()) {
      case "<selector>" ->
          switch (by) {
            case NAME, TEXT ->
                best(names(nodes(line).filter(node -> by == By.NAME || !isField(node)), ""), typed);
            case LABEL -> best(names(nodes(line).filter(LiveCandidates::isField), ""), typed);
            case CSS, REF -> best(refs(nodes(line, "--interactive")), typed);
            default -> Stream.empty();
          };
      case "<field>" -> best(names(nodes(line, "--interactive"), ""), typed);
      case "<option>" -> best(names(nodes(line, "--role", "option"), ""), typed);
      case "<label>=<value>" ->
          best(names(nodes(line, "--interactive").filter(LiveCandidates::isField), "="), typed);
      case "<role>" ->
          best(
              nodes(line).map(node -> new Suggestion(node.path("role").asString(), "", true)),
              typed);
      case "<tab>" ->
          best(tabs.all().stream().flatMap(List::stream).map(LiveCandidates::tab), typed);
      case "<name>" ->
          line.path().matches("recipe (?!new).*") ? best(recipes(), typed) : Stream.empty();
      default -> offer.label().endsWith("<path>") ? files(typed) : Stream.empty();
    };
  }

  /** Those that begin with what was typed, or else those that have it anywhere. */
  private static Stream<Suggestion> best(Stream<Suggestion> all, String typed) {
    Set<String> seen = new HashSet<>();
    List<Suggestion> distinct = all.filter(each -> seen.add(each.word())).toList();
    Predicate<Suggestion> begins = each -> Text.lower(each.word()).startsWith(Text.lower(typed));
    return distinct.stream()
        .filter(
            distinct.stream().anyMatch(begins)
                ? begins
                : each -> Text.containsIgnoringCase(each.word() + " " + each.description(), typed));
  }

  /** The elements of the line's tab, that have its role if it names one. */
  private Stream<JsonNode> nodes(Syntax.Line line, String... filter) {
    if (!commands.isConnected()) {
      return Stream.empty();
    }
    List<String> snap = new ArrayList<>(List.of("snap"));
    snap.addAll(List.of(filter));
    Stream.of("--target", "--session")
        .forEach(flag -> line.flag(flag).ifPresent(value -> snap.add(flag + "=" + value)));
    Optional<String> role =
        line.flag("--role").filter(_ -> !line.words().getLast().label().equals("<role>"));
    return commands
        .lookUp(snap.toArray(String[]::new))
        .path("nodes")
        .valueStream()
        .filter(node -> role.map(node.path("role").asString()::equalsIgnoreCase).orElse(true));
  }

  private static Stream<Suggestion> refs(Stream<JsonNode> nodes) {
    return nodes
        .filter(node -> node.has("ref"))
        .map(
            node ->
                new Suggestion(
                    node.path("ref").asString(),
                    node.path("role").asString()
                        + (node.has("name") ? " " + Text.quote(node.path("name").asString()) : ""),
                    true));
  }

  /** Controls come before mere text. */
  private static Stream<Suggestion> names(Stream<JsonNode> nodes, String suffix) {
    return nodes
        .filter(node -> node.has("name"))
        .sorted(Comparator.comparing(node -> !node.has("ref")))
        .map(
            node ->
                new Suggestion(
                    node.path("name").asString() + suffix,
                    node.path("role").asString(),
                    suffix.isEmpty()));
  }

  private static boolean isField(JsonNode node) {
    return FIELDS.contains(node.path("role").asString());
  }

  private static Suggestion tab(JsonNode tab) {
    return new Suggestion(
        "@" + tab.path("idx").asInt(),
        tab.path("title").asString() + "  " + tab.path("url").asString(),
        true);
  }

  private Stream<Suggestion> recipes() {
    return commands
        .lookUp("recipe", "list")
        .path("recipes")
        .valueStream()
        .map(
            recipe ->
                new Suggestion(
                    recipe.path("name").asString(), recipe.path("description").asString(""), true));
  }

  private Stream<Suggestion> files(String typed) {
    String folder = typed.substring(0, typed.lastIndexOf('/') + 1);
    try (Stream<Path> entries = Files.list(settings.environment().resolve(folder))) {
      return entries
          .sorted()
          .map(
              entry ->
                  new Suggestion(
                      folder + entry.getFileName() + (Files.isDirectory(entry) ? "/" : ""),
                      "",
                      !Files.isDirectory(entry)))
          .filter(each -> each.word().startsWith(typed))
          .filter(each -> typed.length() > folder.length() || !each.word().startsWith(folder + "."))
          .toList()
          .stream();
    } catch (IOException | Failure _) {
      return Stream.empty();
    }
  }

  private static Optional<By> by(String word) {
    return Stream.of(By.values())
        .filter(by -> Values.spelling(by).equalsIgnoreCase(word))
        .findFirst();
  }
}
