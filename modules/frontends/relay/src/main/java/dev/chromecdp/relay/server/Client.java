package dev.chromecdp.relay.server;

import dev.chromecdp.core.Failure;
import dev.chromecdp.policy.ProtocolRules;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import tools.jackson.core.JacksonException;

/** One connected library. Its commands go to a {@link Channel}, or are answered for the browser. */
final class Client {
  private final Ticket ticket;
  private final Peer peer;

  /** By the id of their session, from the attachment until that session ends. */
  private final Map<String, Channel> channels = new ConcurrentHashMap<>();

  private final Contexts contexts;
  private final Roster roster;
  private final BrowserCalls browser;
  private final Runnable release;

  Client(Ticket ticket, Peer peer) {
    this.ticket = ticket;
    this.peer = peer;
    contexts = new Contexts(ticket.session());
    roster = new Roster(this);
    browser = new BrowserCalls(this);
    release = ticket.keepDaemon();
    roster.begin();
  }

  Ticket ticket() {
    return ticket;
  }

  Contexts contexts() {
    return contexts;
  }

  Roster roster() {
    return roster;
  }

  Map<String, Channel> channels() {
    return channels;
  }

  void send(String text) {
    peer.send(text);
  }

  void dismiss(String reason) {
    peer.dismiss(reason);
  }

  /** Commands for tabs go out in the order in which they came. */
  void receive(String text) {
    Request request = Request.parse(text).orElse(null);
    if (request == null) {
      dismiss("a message must be a JSON object with an id and a method");
      return;
    }
    Channel channel = channels.get(request.sessionId());
    if (channel == null && !browser.isSession(request.sessionId())) {
      send(request.sessionGone());
    } else if (channel == null || BrowserCalls.takes(request.method())) {
      Thread.startVirtualThread(
          () -> attempt(request, () -> send(request.answer(browser.answer(request, channel)))));
    } else {
      attempt(request, () -> channel.send(request));
    }
  }

  /** Leaves the tabs open, and nothing of the client's in them. */
  void close() {
    roster.close();
    browser.close();
    channels.values().forEach(Channel::detach);
    contexts.close();
    release.run();
  }

  private void attempt(Request request, Runnable work) {
    try {
      ticket.requireValid();
      if (ProtocolRules.wipes(request.method(), request.parameters()) && !contexts.isOwn(request)) {
        throw request.denied(
            "would wipe or close more than the session's tabs",
            "to start without cookies, make a new context");
      }
      work.run();
    } catch (Failure failure) {
      ticket.refused(
          request.method().startsWith("Input.")
              ? failure.with("input", request.method())
              : failure);
      send(request.refusal(failure));
    } catch (JacksonException e) {
      send(
          request.refusal(
              Failure.usage(
                  "invalid parameters: " + e.getOriginalMessage(),
                  "see the protocol's description of " + request.method())));
    }
  }
}
