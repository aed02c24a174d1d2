package dev.chromecdp.plugin.crawl;

import dev.chromecdp.core.Json;
import dev.chromecdp.verbs.pool.Ledger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Which pages are known, which are read, and which come next. All of it is in the ledger too.
 *
 * <p>A page waits until every page two levels above it has ended. Its depth is then the least there
 * is, however the workers have raced.
 */
final class Frontier {
  private static final int MOST_KNOWN = 250_000;

  private final Ledger ledger;
  private final int deepest;
  private final int mostPages;
  private final Map<String, Integer> depths = new HashMap<>();
  private final TreeMap<Integer, LinkedHashMap<String, Target>> waiting = new TreeMap<>();
  private final TreeMap<Integer, Integer> running = new TreeMap<>();
  private final Set<String> read = new HashSet<>();
  private final List<Target> earlier = new ArrayList<>();
  private int spent;
  private int dropped;

  record Target(String url, int depth) {
    String key() {
      return Ledger.key(Urls.key(url));
    }
  }

  /** Takes up what an earlier run left, which has another try at what failed. */
  Frontier(Ledger ledger, int deepest, int mostPages) {
    this.ledger = ledger;
    this.deepest = deepest;
    this.mostPages = mostPages;
    for (Ledger.Entry entry : ledger.earlier().values()) {
      Target target = entry.data() == null ? null : Json.as(Target.class, entry.data());
      if (target != null && entry.state() != Ledger.State.DONE) {
        enqueue(entry.key(), target);
      } else {
        depths.put(entry.key(), 0);
        if (target != null && read.add(target.key())) {
          earlier.add(target);
        }
      }
    }
    spent = earlier.size();
  }

  /** The pages that earlier runs have read. */
  List<Target> earlier() {
    return earlier;
  }

  int mostPages() {
    return mostPages;
  }

  boolean reaches(int depth) {
    return depth <= deepest;
  }

  /** Whether offering it would change anything. */
  boolean isNews(String key, int depth) {
    Integer known = depths.get(key);
    return known == null
        || (depth < known && waiting.containsKey(known) && waiting.get(known).containsKey(key));
  }

  void offer(String key, Target target) {
    if (depths.size() >= MOST_KNOWN) {
      dropped++;
    } else if (isNews(key, target.depth())) {
      withdraw(key);
      enqueue(key, target);
      ledger.note(key, Ledger.State.QUEUED, target);
    }
  }

  /** Hands out every page whose turn has come. */
  void release(Consumer<Target> visit) {
    while (spent < mostPages
        && !waiting.isEmpty()
        && (running.isEmpty() || waiting.firstKey() <= running.firstKey() + 1)) {
      Map.Entry<String, Target> next = waiting.firstEntry().getValue().firstEntry();
      withdraw(next.getKey());
      running.merge(next.getValue().depth(), 1, Integer::sum);
      spent++;
      visit.accept(next.getValue());
    }
  }

  /** Whether no other address has led to this page. */
  boolean isFirstAt(Target reached) {
    String key = reached.key();
    withdraw(key);
    depths.putIfAbsent(key, reached.depth());
    return read.add(key);
  }

  /** {@code reached} is null for a page that was read before, which uses up nothing. */
  void done(Target target, @Nullable Target reached) {
    ended(target);
    ledger.note(target.key(), Ledger.State.DONE, reached);
    if (reached == null) {
      spent--;
    }
    if (reached != null && !reached.key().equals(target.key())) {
      ledger.note(reached.key(), Ledger.State.DONE, reached);
    }
  }

  void failed(Target target) {
    ended(target);
    ledger.note(target.key(), Ledger.State.FAILED, target);
  }

  int unvisited() {
    return dropped + waiting.values().stream().mapToInt(Map::size).sum();
  }

  private void ended(Target target) {
    running.computeIfPresent(target.depth(), (_, count) -> count == 1 ? null : count - 1);
  }

  private void enqueue(String key, Target target) {
    depths.put(key, target.depth());
    waiting.computeIfAbsent(target.depth(), _ -> new LinkedHashMap<>()).put(key, target);
  }

  private void withdraw(String key) {
    waiting.values().removeIf(level -> level.remove(key) != null && level.isEmpty());
  }
}
