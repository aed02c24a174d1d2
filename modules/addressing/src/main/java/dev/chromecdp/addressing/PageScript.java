package dev.chromecdp.addressing;

import static java.util.stream.Collectors.joining;

import dev.chromecdp.core.Resources;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A JavaScript module that runs in our world of a document, to which it is sent on first use.
 *
 * <p>It is a plain ES module, of which two forms are understood: {@code import { a, b as c } from
 * '…';} and {@code export} before a declaration, each at the start of a line. It imports from
 * beside itself as {@code ./name.js}, and from the engine as {@code engine/name.js}, without
 * cycles.
 */
public final class PageScript {
  private static final Pattern IMPORT =
      Pattern.compile(
          "^import (\\{[^}]*}) from '(\\./|engine/)([\\w-]+\\.js)';", Pattern.MULTILINE);
  private static final Pattern EXPORT =
      Pattern.compile(
          "^export ((?:async )?(?:function\\*?|const|class) (\\w+))", Pattern.MULTILINE);
  private static final Pattern DOC_COMMENT =
      Pattern.compile("^ */\\*\\*.*?\\*/", Pattern.MULTILINE | Pattern.DOTALL);

  /** By module, since a plugin that is loaded again has new scripts under the old names. */
  private static final Map<Module, Map<String, PageScript>> LOADED = new WeakHashMap<>();

  private final List<PageScript> imports = new ArrayList<>();
  private final String id;
  private final String source;

  private PageScript(Class<?> owner, String name) {
    String linked =
        IMPORT
            .matcher(DOC_COMMENT.matcher(Resources.text(owner, name)).replaceAll(""))
            .replaceAll(
                found -> {
                  imports.add(
                      of(found.group(2).equals("./") ? owner : PageScript.class, found.group(3)));
                  return Matcher.quoteReplacement(
                      "const %s = chromeCdp.modules['%s'];"
                          .formatted(
                              found.group(1).replaceAll("\\s+as\\s+", ": "), imports.getLast().id));
                });
    // A world outlives the daemon. The same text keeps its state there, and another gets its own.
    id = name + "@" + Integer.toHexString(linked.hashCode());
    String exports =
        EXPORT.matcher(linked).results().map(found -> found.group(2)).collect(joining(", "));
    source =
        "chromeCdp.modules['%s'] ??= (() => {'use strict';\n%s\nreturn {%s};\n})();\n"
            .formatted(id, EXPORT.matcher(linked).replaceAll("$1"), exports);
  }

  /** The resource of this name that lies beside {@code owner}. */
  public static synchronized PageScript of(Class<?> owner, String name) {
    String key = owner.getPackageName() + "/" + name;
    Map<String, PageScript> loaded =
        LOADED.computeIfAbsent(owner.getModule(), _ -> new HashMap<>());
    PageScript script = loaded.get(key);
    if (script == null) {
      script = new PageScript(owner, name);
      loaded.put(key, script);
    }
    return script;
  }

  /** One of the engine's own. */
  public static PageScript engine(String name) {
    return of(PageScript.class, name);
  }

  String id() {
    return id;
  }

  /**
   * Adds the text of this module and its imports, but for those in {@code present}, which grows.
   */
  void appendMissing(Set<PageScript> present, StringBuilder text) {
    if (present.add(this)) {
      imports.forEach(imported -> imported.appendMissing(present, text));
      text.append(source);
    }
  }
}
