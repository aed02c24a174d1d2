package dev.chromecdp.mcp.tools;

import dev.chromecdp.core.Audience;
import dev.chromecdp.core.Bounds;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Spelling;
import dev.chromecdp.core.Text;
import dev.chromecdp.policy.Access;
import dev.chromecdp.policy.Policy;
import dev.chromecdp.verbs.OnlyFor;
import dev.chromecdp.verbs.VerbInfo;
import dev.chromecdp.verbs.pipeline.Admission;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The tools that a server has, and which of them a caller is shown. */
public final class Catalog {
  private final Map<String, Tool> tools = new LinkedHashMap<>();
  private final Set<String> served = new HashSet<>();
  private final Policy policy;

  /** {@code wanted} holds {@code default}, {@code full} and the names of tools. */
  public Catalog(List<VerbInfo> verbs, List<String> wanted, Policy policy) {
    this.policy = policy;
    Map<String, VerbInfo> left = new TreeMap<>();
    verbs.forEach(verb -> left.put(verb.name(), verb));
    for (Group group : Group.TABLE) {
      List<VerbInfo> members =
          group.members().keySet().stream()
              .flatMap(name -> Stream.ofNullable(left.remove(name)))
              .toList();
      tools.put(group.name(), new Tool(group, members));
    }
    if (!wanted.stream().map(Catalog::bare).allMatch(this::isInTable)) {
      addOthers(left.values());
    }
    wanted.stream().map(Catalog::bare).forEach(this::serve);
  }

  /** What {@code tools/list} gives, in an order that does not change. */
  public List<Map<String, Object>> listing(Bounds bounds) {
    List<Map<String, Object>> listed = new ArrayList<>();
    tools.forEach(
        (name, tool) -> {
          if (served.contains(name)) {
            tool.listing(variant -> offers(variant, bounds), bounds).ifPresent(listed::add);
          }
        });
    if (hasBatch()) {
      listed.add(Batch.listing(bounds.readOnly()));
    }
    return listed;
  }

  /** Whether there is such a tool, even if it is withheld. */
  public boolean knows(String name) {
    return name.equals(Tool.PREFIX + bare(name)) && names().contains(bare(name));
  }

  public String suggestion(String name) {
    return Spelling.meant(bare(name), served)
        .map(near -> "did you mean %s?".formatted(Tool.PREFIX + near))
        .orElse("tools/list names the tools");
  }

  /** The commands of a call, every one checked before any is run. */
  Plan plan(String name, JsonNode given, List<String> flags, Bounds bounds) {
    if (!bare(name).equals(Batch.NAME)) {
      return new Plan(
          List.of(command(name, given, flags, bounds, bounds.workspace())), false, false);
    } else if (!hasBatch()) {
      throw withheld(name);
    }
    String workspace = Workspaces.chosen(given, bounds.workspace());
    return Batch.plan(
        given, (tool, arguments) -> command(tool, arguments, flags, bounds, workspace));
  }

  private Plan.Command command(
      String name, JsonNode given, List<String> flags, Bounds bounds, @Nullable String fixed) {
    Tool tool = tools.get(bare(name));
    if (tool == null) {
      throw Failure.usage(Text.mention(name) + " cannot be a step", suggestion(name));
    } else if (!served.contains(bare(name))) {
      throw withheld(name);
    }
    Variant variant = tool.chosen(given);
    if (leavesPin(variant, bounds)) {
      throw Failure.usage(
          "this server is pinned to one tab, so there is no " + variant.name(),
          "take that tab elsewhere with " + Tool.PREFIX + "navigate");
    }
    String workspace = Workspaces.chosen(given, fixed);
    return new Plan.Command(
        Tool.PREFIX + bare(name),
        variant.words(given, Workspaces.added(flags, workspace)),
        variant.verb().access(),
        !tool.group().usual() || !variant.namesNoFile(),
        workspace);
  }

  /** The pipeline refuses the rest, so listing them would only cost tokens. */
  private boolean offers(Variant variant, Bounds bounds) {
    Access access = variant.verb().access();
    return Admission.objection(variant.name(), variant.verb(), bounds).isEmpty()
        && !policy.denies(variant.name(), access)
        && (bounds.scripts() || access != Access.SCRIPT)
        && (bounds.workspace() == null || !variant.verb().administers())
        && !leavesPin(variant, bounds);
  }

  private static boolean leavesPin(Variant variant, Bounds bounds) {
    return bounds.pin() != null && List.of("open", "use", "close").contains(variant.name());
  }

  private boolean hasBatch() {
    return served.contains(Batch.NAME) && !policy.denies("session", Access.META);
  }

  private boolean isInTable(String name) {
    return name.equals("default") || names().contains(name);
  }

  private void addOthers(Collection<VerbInfo> verbs) {
    Map<String, List<VerbInfo>> byWord = new TreeMap<>();
    for (VerbInfo verb : verbs) {
      OnlyFor mark = verb.type().getAnnotation(OnlyFor.class);
      if (mark == null || mark.value() != Audience.PERSON) {
        byWord.computeIfAbsent(verb.name().split(" ", 2)[0], _ -> new ArrayList<>()).add(verb);
      }
    }
    byWord.forEach(
        (word, members) -> {
          String name = Group.snake(word);
          while (names().contains(name)) {
            name += "_verb";
          }
          tools.put(name, new Tool(Group.of(word, name, members), members));
        });
  }

  private void serve(String name) {
    if (name.equals("full") || name.equals("default")) {
      served.add(Batch.NAME);
      tools.values().stream()
          .map(Tool::group)
          .filter(group -> group.usual() || name.equals("full"))
          // Recipes are written and reviewed at the shell, so only the user can offer them.
          .filter(group -> !group.name().equals("recipe"))
          .forEach(group -> served.add(group.name()));
    } else if (names().contains(name)) {
      served.add(name);
    } else {
      throw Failure.usage(
          "--tools names %s, which is no tool".formatted(Text.mention(name)),
          Spelling.suggest(
              name, names(), "give default, full, or some of " + String.join(", ", names())));
    }
  }

  private List<String> names() {
    return Stream.concat(tools.keySet().stream(), Stream.of(Batch.NAME)).toList();
  }

  private static String bare(String name) {
    String word = Text.lower(name.strip()).replace('-', '_');
    return word.startsWith(Tool.PREFIX) ? word.substring(Tool.PREFIX.length()) : word;
  }

  private static Failure withheld(String name) {
    return Failure.usage(
        "this server does not offer " + name, "do without it; the user chooses with --tools");
  }
}
