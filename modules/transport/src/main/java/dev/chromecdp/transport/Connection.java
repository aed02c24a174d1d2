package dev.chromecdp.transport;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.transport.extension.Peer;
import java.net.URI;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** One connection to a browser. It numbers commands, and routes each reply and event. */
public final class Connection implements AutoCloseable {
  /** With {@code verbatim}, the reply goes there unread, whether it is a result or an error. */
  private record Call(
      Session session,
      String method,
      CompletableFuture<JsonNode> reply,
      @Nullable Consumer<Message> verbatim) {}

  private final Wire wire;
  private final Session browser = new Session(this, null);
  private final Map<String, Session> sessions = new ConcurrentHashMap<>();
  private final Map<String, Session> parents = new ConcurrentHashMap<>();
  private final Map<Long, Call> calls = new ConcurrentHashMap<>();
  private final AtomicLong lastId = new AtomicLong();

  /** Begins to connect. The connection is of use once {@link #opened} completes. */
  Connection(URI address) {
    this(address, Map.of());
  }

  Connection(URI address, Map<String, String> headers) {
    SocketWire socket = new SocketWire(address, headers, this::read, this::lost);
    wire = socket;
    socket.connect();
  }

  Connection(Peer extension) {
    wire = new ExtensionWire(extension, this::receive, this::lost);
  }

  /** Whether it goes through the extension, and so has the {@code Extension} domain. */
  public boolean viaExtension() {
    return wire instanceof ExtensionWire;
  }

  CompletableFuture<Boolean> opened() {
    return wire.opened();
  }

  /** The address of its socket. */
  public URI address() {
    return wire.address();
  }

  /** The session of the browser itself, which ends with the connection. */
  public Session browser() {
    return browser;
  }

  @Override
  public void close() {
    wire.hangUp();
  }

  /** The session that attached this one, and that alone can detach it. */
  Session parentOf(Session session) {
    return session.id() == null ? browser : parents.getOrDefault(session.id(), browser);
  }

  Session session(String id) {
    Session session = sessions.get(id);
    if (session == null) {
      session = new Session(this, id);
      session.end();
    }
    return session;
  }

  CompletableFuture<JsonNode> send(
      Session session, String method, Object parameters, @Nullable Consumer<Message> verbatim) {
    long id = lastId.incrementAndGet();
    Call call = new Call(session, method, new CompletableFuture<>(), verbatim);
    calls.put(id, call);
    if (session.ended()
        || !wire.offer(
            Json.object(
                "id", id, "method", method, "params", parameters, "sessionId", session.id()))) {
      abandon(id);
    }
    return call.reply();
  }

  private void read(String text) {
    if (!passedOn(new Message(text))) {
      receive(Json.parse(text));
    }
  }

  private void receive(JsonNode message) {
    if (message.has("id")) {
      Call call = calls.remove(message.path("id").asLong());
      if (call != null && call.verbatim() != null) {
        call.verbatim().accept(Message.of(message));
      } else if (call != null && message.has("error")) {
        call.reply().completeExceptionally(CdpError.of(call.method(), message.path("error")));
      } else if (call != null) {
        call.reply().complete(message.path("result"));
      }
      return;
    }
    Session session =
        message.has("sessionId") ? session(message.path("sessionId").asString()) : browser;
    String event = message.path("method").asString();
    JsonNode parameters = message.path("params");
    // Chrome announces a session before it answers the command that attached it.
    if (event.equals("Target.attachedToTarget")) {
      String id = parameters.path("sessionId").asString();
      sessions.put(id, new Session(this, id));
      parents.put(id, session);
    } else if (event.equals("Target.detachedFromTarget")) {
      end(session.child(parameters));
    }
    session.dispatch(event, parameters);
    session.tap().ifPresent(tap -> tap.accept(Message.of(message)));
  }

  /** Hands on a message for a tapped session without parsing it, unless we must know of it too. */
  private boolean passedOn(Message message) {
    Session session = sessions.get(message.sessionId());
    Consumer<Message> tap = session == null ? null : session.tap().orElse(null);
    if (tap == null) {
      return false;
    }
    Call call = calls.get(message.id());
    if (call != null && call.verbatim() != null) {
      calls.remove(message.id());
      call.verbatim().accept(message);
      return true;
    } else if (message.event().isEmpty() || message.event().startsWith("Target.")) {
      return false;
    }
    tap.accept(message);
    return true;
  }

  private void lost() {
    end(browser);
  }

  /** Chrome says nothing more of an ended session: not of its calls, nor of its children. */
  private void end(Session session) {
    session.end();
    if (session.id() != null) {
      sessions.remove(session.id());
      parents.remove(session.id());
    }
    parents.forEach(
        (id, parent) -> {
          if (parent.equals(session)) {
            end(session(id));
          }
        });
    calls.forEach(
        (id, call) -> {
          if (call.session().equals(session)) {
            abandon(id);
          }
        });
  }

  private void abandon(long id) {
    Call call = calls.remove(id);
    if (call != null) {
      call.reply()
          .completeExceptionally(
              wire.isOpen() && !browser.ended() ? CdpError.detached(call.method()) : closed());
    }
  }

  /** The failure of whatever was under way when the browser went. */
  public static Failure closed() {
    return new Failure(
        ErrorCode.CONNECTION_FAILED,
        "the browser closed the connection",
        "run the command again once the browser is back");
  }
}
