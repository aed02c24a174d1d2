package dev.chromecdp.plugin.outcomes;

import dev.chromecdp.capture.Ring;
import dev.chromecdp.capture.console.ConsoleLog;
import dev.chromecdp.capture.console.Level;
import dev.chromecdp.capture.console.Message;
import dev.chromecdp.capture.net.Detail;
import dev.chromecdp.capture.net.Exchange;
import dev.chromecdp.capture.net.NetworkLog;
import dev.chromecdp.capture.net.Report;
import dev.chromecdp.capture.net.RequestFilter;
import dev.chromecdp.capture.net.RequestReader;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Regex;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.Written;
import dev.chromecdp.policy.Addresses;
import dev.chromecdp.verbs.Context;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The leaves about a tab's requests and console messages. */
final class LogLeaves {
  /** The variable in which a contract or a playbook tells its steps when it began. */
  static final String ENTERED = "CALLER_CONTRACT_ENTERED";

  private static final int MOST_SHOWN = 5;
  private static final Map<String, Level> TYPES =
      new TreeMap<>(
          Map.of(
              "debug",
              Level.DEBUG,
              "log",
              Level.LOG,
              "info",
              Level.INFO,
              "warn",
              Level.WARN,
              "warning",
              Level.WARN,
              "error",
              Level.ERROR));

  private LogLeaves() {}

  static Assertion network(Assertion.Name name, Written node) {
    Claim.fields(node, "url_pattern", "status_in", "since");
    String pattern = node.field("url_pattern").text();
    Regex address = Regex.orSubstring(pattern);
    List<Integer> statuses =
        node.field("status_in").items().stream().map(each -> each.whole(100, 599)).toList();
    String since = node.field("since").oneOf(List.of("contract_enter", "last_tool_call"));
    Judgement.Leaf leaf =
        new Judgement.Leaf(
            name,
            "a request that matches %s, with a status in %s"
                .formatted(Text.mention(pattern), statuses),
            "url_pattern",
            pattern,
            "status_in",
            statuses,
            "since",
            since);
    return scene -> {
      Context context = scene.context();
      Instant marker =
          context
              .environment()
              .variable(ENTERED)
              .filter(_ -> since.equals("contract_enter"))
              .map(Instant::parse)
              .orElse(context.tab().actedAt());
      Ring.Contents<Exchange> held = NetworkLog.of(context.tab()).read();
      long scanned =
          held.items().stream().filter(reader(context, _ -> true, marker)::selects).count();
      RequestReader reader = reader(context, address::foundIn, marker);
      List<Report> named =
          held.items().stream().filter(reader::selects).map(reader::report).toList();
      List<Report> matched =
          named.stream()
              .filter(each -> each.status() != null && statuses.contains(each.status()))
              .toList();
      @Nullable Object[] details = {
        "matched_count",
        matched.size(),
        "scanned_count",
        scanned,
        "last_match",
        matched.isEmpty() ? null : brief(matched.getLast())
      };
      if (!matched.isEmpty()) {
        return leaf.saw(true, line(matched.getLast()), details);
      } else if (!scene.hasHistory()) {
        return leaf.unsure("a tab that was not watched before this command", details);
      } else if (named.stream().anyMatch(each -> each.status() == null && !each.failed())) {
        return leaf.unsure("such a request, with no answer yet", details);
      } else if (held.dropped() > 0 && scanned == held.items().size()) {
        return leaf.unsure("more requests than net_buffer holds", details);
      }
      return leaf.saw(
          false,
          named.isEmpty()
              ? "no such address among " + Text.count(scanned, "request")
              : line(named.getLast()),
          details);
    };
  }

  /** The browser's own remarks, as on a missing icon, are not the page's messages. */
  static Assertion console(Assertion.Name name, Written node) {
    Claim.fields(
        node, "schema_version", "type", "message_pattern", "uncaught", "op", "value", "max_age_ms");
    Claim.measured(node);
    Optional<String> type = node.field("type").optional().map(each -> each.oneOf(TYPES.keySet()));
    Optional<Regex> pattern = node.field("message_pattern").optional().map(Written::regex);
    Optional<Boolean> uncaught = node.field("uncaught").optional().map(Written::truth);
    Comparison wanted = Comparison.ofCount(node);
    Predicate<Message> ofKind =
        message ->
            message.source() != Message.Source.LOG
                && type.map(word -> TYPES.get(word) == message.level()).orElse(true)
                && uncaught
                    .map(thrown -> thrown == (message.source() == Message.Source.EXCEPTION))
                    .orElse(true);
    Predicate<Message> worded =
        message -> pattern.map(regex -> regex.foundIn(message.text())).orElse(true);
    Judgement.Leaf leaf =
        new Judgement.Leaf(
            name,
            "%s of the console's %s%smessages%s"
                .formatted(
                    wanted,
                    uncaught.orElse(false) ? "uncaught " : "",
                    type.map(word -> word + " ").orElse(""),
                    pattern.map(regex -> " to match " + Text.mention(regex.toString())).orElse("")),
            "type",
            type.orElse(null),
            "message_pattern",
            pattern.map(Regex::toString).orElse(null),
            "uncaught",
            uncaught.orElse(null),
            "op",
            wanted.op(),
            "expected",
            wanted.target());
    return scene -> {
      Context context = scene.context();
      ConsoleLog log = ConsoleLog.of(context.tab(), context.settings());
      boolean whole = scene.hasHistory() || log.awaitReplay(context.page().deadline());
      Ring.Contents<Message> held = log.ring().read();
      BiPredicate<Instant, String> lent = context.seat().history(context.tab().id());
      List<Message> candidates =
          held.items().stream()
              .filter(ofKind)
              .filter(
                  message ->
                      message.origins().stream()
                          .allMatch(
                              origin ->
                                  context.policy().admits(origin)
                                      && lent.test(message.ts(), origin)))
              .toList();
      List<String> matching = candidates.stream().filter(worded).map(Message::text).toList();
      if (!whole
          || held.dropped() > 0
          || candidates.stream().anyMatch(each -> each.truncated() != null && !worded.test(each))) {
        return leaf.unknowable("a console that was cut short; console --clear starts it afresh");
      }
      return leaf.saw(
          wanted.holds(matching.size()),
          matching.size()
              + (matching.isEmpty() ? "" : ", the last being " + Text.mention(matching.getLast())),
          "observed",
          matching.size(),
          "entries",
          matching.stream()
              .skip(Math.max(0, matching.size() - MOST_SHOWN))
              .map(text -> Text.cut(text, 300))
              .toList());
    };
  }

  private static RequestReader reader(Context context, Predicate<String> address, Instant since) {
    return new RequestReader(
        context.tab(),
        new RequestFilter(address, Set.of(), Set.of(), since, null, false),
        new Detail(false, false, true, 0),
        context.policy()::reveals,
        Addresses::bareOrigin,
        context.seat().history(context.tab().id()),
        context.page().deadline());
  }

  private static Map<String, Object> brief(Report request) {
    return Json.object(
        "method",
        request.method(),
        "url",
        Text.cut(request.url(), 300),
        "status",
        request.status());
  }

  private static String line(Report request) {
    return "%s for %s %s"
        .formatted(
            request.status() == null ? request.error() : request.status(),
            request.method(),
            Text.cut(request.url(), 300));
  }
}
