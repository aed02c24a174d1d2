package dev.chromecdp.transport.extension;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import tools.jackson.databind.JsonNode;

/**
 * What Chrome tells a session that turns a domain on, of what came before. It tells a shared one
 * only once, so this keeps it for those who come later.
 */
final class Backlog {
  /** About what the page's own console keeps. */
  private static final int MOST_MESSAGES = 1000;

  private static final int MOST_CHARACTERS = 10 << 20;

  private final Map<JsonNode, JsonNode> realms = new LinkedHashMap<>();
  private final Deque<Said> messages = new ArrayDeque<>();
  private long characters;

  private record Said(String method, JsonNode event, int length) {}

  static boolean covers(String domain) {
    return domain.equals("Runtime") || domain.equals("Log");
  }

  void heard(String method, JsonNode event) {
    switch (method) {
      case "Runtime.executionContextCreated" -> realms.put(event.at("/context/id"), event);
      case "Runtime.executionContextDestroyed" -> realms.remove(event.path("executionContextId"));
      case "Runtime.executionContextsCleared" -> {
        clear("Runtime");
        clear("Log");
      }
      case "Runtime.consoleAPICalled", "Runtime.exceptionThrown", "Log.entryAdded" -> {
        messages.add(new Said(method, event, event.toString().length()));
        characters += messages.getLast().length;
        while (messages.size() > MOST_MESSAGES || characters > MOST_CHARACTERS) {
          characters -= messages.remove().length;
        }
      }
      default -> {}
    }
  }

  void replay(String domain, BiConsumer<String, JsonNode> listener) {
    if (domain.equals("Runtime")) {
      realms.values().forEach(realm -> listener.accept("Runtime.executionContextCreated", realm));
    }
    messages.stream()
        .filter(said -> said.method.startsWith(domain + "."))
        .forEach(said -> listener.accept(said.method, said.event));
  }

  void clear(String domain) {
    if (domain.equals("Runtime")) {
      realms.clear();
    }
    messages.removeIf(said -> said.method.startsWith(domain + "."));
    characters = messages.stream().mapToLong(Said::length).sum();
  }
}
