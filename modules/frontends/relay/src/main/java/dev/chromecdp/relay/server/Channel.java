package dev.chromecdp.relay.server;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.policy.Access;
import dev.chromecdp.policy.Policy;
import dev.chromecdp.policy.ProtocolRules;
import dev.chromecdp.relay.guard.Ability;
import dev.chromecdp.relay.guard.Origins;
import dev.chromecdp.relay.guard.Withholding;
import dev.chromecdp.targeting.Pass;
import dev.chromecdp.targeting.Tab;
import dev.chromecdp.transport.Message;
import dev.chromecdp.transport.Session;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A client's own session on a tab, or on one of its frames or workers. */
final class Channel {
  private static final Duration LONGEST_CHECK = Duration.ofSeconds(30);
  private static final Duration LONGEST_WAKING = Duration.ofSeconds(1);

  private final Client client;
  private final Tab tab;
  private final Session session;
  private final JsonNode target;
  private final Origins origins;
  private final Withholding withholding;
  private final Manners manners;
  private boolean stuck;
  private volatile boolean withdrawn;

  Channel(
      Client client,
      Tab tab,
      String id,
      Session session,
      JsonNode target,
      Origins origins,
      Manners manners) {
    this.client = client;
    this.tab = tab;
    this.session = session;
    this.target = target;
    this.origins = origins;
    this.manners = manners;
    withholding = new Withholding(origins);
    client.channels().put(id, this);
    session.onEnd(() -> client.channels().remove(id));
    Pass pass = client.ticket().browser().pass(tab.id(), Ticket.HEAR, _ -> withdraw());
    session.onEnd(pass::close);
    session.on("Target.attachedToTarget", this::attached);
    session.tap(this::hear);
  }

  Tab tab() {
    return tab;
  }

  /** The {@code targetInfo} of its tab, as it was at first. */
  JsonNode target() {
    return target;
  }

  void detach() {
    if (!session.ended()) {
      session.detach();
    }
  }

  /** Waits until the session has ended. */
  void detach(Deadline deadline) {
    CompletableFuture<Boolean> ended = new CompletableFuture<>();
    session.onEnd(() -> ended.complete(true));
    detach();
    var _ = deadline.poll(ended);
  }

  void send(Request request) {
    String method = request.method();
    if (manners.ignores(request)) {
      client.send(request.answer(Map.of()));
      return;
    }
    Ability ability = Ability.of(method, request.parameters());
    Deadline deadline = Deadline.in(LONGEST_CHECK);
    judge(request, ability, deadline);
    Runnable release = ability.access() == Access.META ? () -> {} : wake(deadline);
    if (method.startsWith("Input.")) {
      try {
        var _ =
            tab.exclusively(
                deadline,
                () -> {
                  // The person may have been handed the tab meanwhile.
                  client.ticket().require(ability, tab.id());
                  client.ticket().spotlight(tab, request);
                  forward(request, release);
                  return true;
                });
      } catch (Failure failure) {
        release.run();
        throw failure;
      }
    } else {
      forward(request, release);
    }
  }

  private void judge(Request request, Ability ability, Deadline deadline) {
    String method = request.method();
    ObjectNode parameters = request.parameters();
    client.ticket().require(ability, tab.id());
    Policy policy = client.ticket().policy(ability.access());
    ProtocolRules.requireUploads(policy, method, parameters);
    if (method.equals("Target.setAutoAttach")) {
      parameters.put("flatten", true).set("filter", Json.tree(Session.FRAMES_AND_WORKERS));
    }
    destination(request, deadline)
        .filter(url -> !Origins.isBlank(url))
        .ifPresent(client.ticket().policy(Access.NAVIGATE)::requirePage);
    if (!policy.active()) {
      return;
    }
    parameters.remove("grantUniveralAccess"); // The protocol spells it so.
    withholding.requireRequest(policy, method, parameters);
    if (policy.boundsOrigins()
        && ability.access() == Access.SCRIPT
        && (method.startsWith("Page.addScriptToEvaluateOn") || method.equals("Page.reload"))) {
      policy.requireBrowser(); // It would run in every document, whatever its origin.
    }
    if (ability.access() != Access.META && ability.access() != Access.NAVIGATE) {
      origins.require(policy, method, parameters, deadline);
    }
  }

  private Optional<String> destination(Request request, Deadline deadline) {
    return switch (request.method()) {
      case "Page.navigate", "Fetch.continueRequest", "Network.continueInterceptedRequest" ->
          Optional.of(request.text("url"));
      case "Page.reload" -> Optional.of(tab.info(deadline).url());
      case "Page.navigateToHistoryEntry" ->
          deadline
              .await(tab.session().send("Page.getNavigationHistory"), "the tab's history")
              .path("entries")
              .valueStream()
              .filter(
                  entry ->
                      entry.path("id").asInt() == request.parameters().path("entryId").asInt(-1))
              .map(entry -> entry.path("url").asString())
              .findFirst();
      default -> Optional.empty();
    };
  }

  /** A tab that is stuck never wakes, so each waking is waited for once. */
  private Runnable wake(Deadline deadline) {
    Runnable release = tab.wakefulness().hold();
    CompletableFuture<Boolean> woken = tab.wakefulness().woken();
    stuck = !woken.isDone() && (stuck || deadline.atMost(LONGEST_WAKING).poll(woken).isEmpty());
    client.roster().popups().expectFrom(tab);
    return release;
  }

  private void forward(Request request, Runnable release) {
    session.forward(
        request.method(),
        request.parameters(),
        reply -> {
          release.run();
          client.send(
              withdrawn
                  ? request.sessionGone()
                  : shown(request.method(), reply).numbered(request.id()));
        },
        () -> {
          release.run();
          client.send(request.sessionGone());
        });
  }

  private Message shown(String method, Message reply) {
    Policy policy = client.ticket().policy(Access.READ);
    if (!policy.active()
        || !(method.equals("Page.getFrameTree") || method.equals("Page.getNavigationHistory"))) {
      return reply;
    }
    JsonNode whole = reply.parse();
    Withholding.mask(policy, whole);
    return Message.of(whole);
  }

  private void hear(Message event) {
    Policy policy = client.ticket().policy(Access.READ);
    if (withdrawn) {
      return;
    } else if (!policy.active()) {
      client.send(event.text());
    } else {
      JsonNode whole = event.parse();
      if (!withholding.admit(policy, event.event(), whole.path("params"))) {
        return;
      }
      client.send(Json.write(whole));
    }
    Restoring.after(event).forEach(client::send);
  }

  /** The calls in flight end with the session. */
  private void withdraw() {
    withdrawn = true;
    detach();
  }

  private void attached(JsonNode event) {
    JsonNode child = event.path("targetInfo");
    var _ =
        new Channel(
            client,
            tab,
            event.path("sessionId").asString(),
            session.child(event),
            target,
            origins.below(child),
            manners.below());
  }
}
