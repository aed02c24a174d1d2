package dev.chromecdp.plugin.state;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.chromecdp.core.Audience;
import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.policy.Access;
import dev.chromecdp.policy.ProtocolRules;
import dev.chromecdp.targeting.Browser;
import dev.chromecdp.targeting.Tab;
import dev.chromecdp.targeting.rights.Need;
import dev.chromecdp.transport.Session;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.OnlyFor;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

@Command(
    name = "raw",
    header = "Call any method of the DevTools protocol.",
    description = "The reply is given as it is, unredacted.")
@Examples({
  "raw Network.setCacheDisabled '{\"cacheDisabled\":true}'",
  "raw Browser.getVersion --browser",
  "raw --list"
})
public final class Raw implements Verb {
  private static final Duration LONGEST_BEHIND_A_DIALOG = Duration.ofSeconds(1);

  @Parameters(
      index = "0",
      arity = "0..1",
      paramLabel = "<Domain.method>",
      description = "The method.")
  private String method = "";

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "<json>",
      description = "Its parameters, as an object or as @file.")
  private String json = "{}";

  @Option(names = "--browser", description = "Send it to the browser itself, not to a tab.")
  private boolean browser;

  @Option(names = "--list", description = "List the protocol's domains.")
  private boolean list;

  @OnlyFor(Audience.PERSON)
  @Option(
      names = "--allow-destructive",
      description = "Allow a method that wipes or closes the whole browser.")
  private boolean allowDestructive;

  private JsonNode parameters = Json.tree(Map.of());

  private record Reply(@JsonValue JsonNode json) implements Result {
    @Override
    public String forPeople() {
      return json.toString();
    }

    @Override
    public boolean bare() {
      return true;
    }
  }

  /** Almost any method can be made to run script. */
  @Override
  public Access access() {
    return list ? Access.META : Access.SCRIPT;
  }

  @Override
  public Need need(Need usual) {
    return list ? usual : Need.raw(method);
  }

  @Override
  public void validate(Settings settings) {
    if (list ? !method.isEmpty() : !method.matches("[A-Za-z]+\\.[A-Za-z0-9]+")) {
      throw Failure.usage(
          "raw takes a method such as Page.reload, or else --list", "raw --list shows the domains");
    }
    try {
      parameters = Json.parse(settings.environment().textOrFile(json));
    } catch (JacksonException e) {
      throw Failure.usage(
          "the parameters are not JSON: "
              + e.getOriginalMessage()
                  .replaceFirst("(?s) \\((start marker|for \\w+ starting) at .*", ""),
          "quote them for the shell, as in '{\"url\":\"about:blank\"}'");
    }
    if (!parameters.isObject()) {
      throw Failure.usage(
          "the parameters are not a JSON object", "write them like {\"name\":\"value\"}");
    }
  }

  @Override
  public Result run(Context context) {
    if (list) {
      return domains(context);
    }
    boolean destructive = ProtocolRules.wipes(method, parameters) || ProtocolRules.blinds(method);
    if (destructive && context.seat().workspace().isPresent()) {
      context.policy().requireBrowser();
    }
    if (destructive && !allowDestructive) {
      throw new Failure(
              ErrorCode.PERMISSION_DENIED,
              method + " would wipe, close or blind more than this tab's site",
              "add --allow-destructive if that is what you mean")
          .with("verb", "raw")
          .with("rule", "destructive");
    }
    ProtocolRules.require(context.policy(), method, parameters, browser);
    if (browser) {
      Session session = context.browser().session();
      return new Reply(
          context
              .deadline()
              .poll(session.sendObject(method, parameters))
              .orElseThrow(this::unanswered));
    }
    Tab tab = context.page().tab();
    Deadline deadline = context.deadline();
    // The browser answers some methods by itself, even for a tab that is held up or has crashed.
    var _ = deadline.atMost(LONGEST_BEHIND_A_DIALOG).poll(tab.wakefulness().woken());
    CompletableFuture<JsonNode> reply =
        LentSession.of(context, tab, method).sendObject(method, parameters);
    return new Reply(
        deadline
            .atMost(LONGEST_BEHIND_A_DIALOG)
            .poll(reply)
            .or(() -> tab.poll(reply, deadline))
            .orElseThrow(this::unanswered));
  }

  private Failure unanswered() {
    return new Failure(
            ErrorCode.CDP_ERROR,
            "Chrome did not answer %s in time".formatted(method),
            "it may still take effect; raise --timeout")
        .with("execution", "unknown");
  }

  /** Only a tab has the method, so one is opened for it; none of the person's is touched. */
  private static Result domains(Context context) {
    Browser connected = context.browser();
    Deadline deadline = context.deadline();
    String id = connected.create(deadline);
    try {
      JsonNode reply =
          deadline.await(
              connected
                  .attach(id, context.settings(), deadline)
                  .session()
                  .send("Schema.getDomains"),
              "the browser");
      return Result.content(
          reply
              .path("domains")
              .valueStream()
              .map(domain -> domain.path("name").asString())
              .sorted()
              .collect(joining("\n")),
          "domains",
          reply.path("domains"));
    } finally {
      connected.close(id, Deadline.in(Duration.ofSeconds(3)));
    }
  }
}
