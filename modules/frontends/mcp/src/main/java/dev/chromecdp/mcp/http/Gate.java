package dev.chromecdp.mcp.http;

import com.sun.net.httpserver.Headers;
import dev.chromecdp.core.Text;
import dev.chromecdp.mcp.keys.ApiKey;
import dev.chromecdp.mcp.keys.Keys;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Who is let in: by the name they call us, the page they come from, their key and their rate. */
final class Gate {
  private static final List<String> LOOPBACK = List.of("localhost", "127.0.0.1", "[::1]");
  private static final Pattern HOST = Pattern.compile("(\\[[0-9a-f:.]+]|[^:]+)(?::\\d+)?");
  private static final Pattern ADDRESS = Pattern.compile("\\[.*|[0-9.]+");
  private static final int BURST_SECONDS = 5;

  private final Keys keys;
  private final HttpFlags flags;
  private final boolean local;

  /** For each key, when it will have paid off the requests that it has made, in nanoseconds. */
  private final Map<String, Long> debts = new HashMap<>();

  Gate(Keys keys, HttpFlags flags, boolean local) {
    this.keys = keys;
    this.flags = flags;
    this.local = local;
  }

  /**
   * Refuses a web page, and a name that we were not told of, which a page may have pointed here.
   * Nobody can point an address.
   */
  void requireDirect(Headers headers) {
    String host = Text.lower(Objects.toString(headers.getFirst("Host"), ""));
    Matcher name = HOST.matcher(host);
    if (!name.matches()
        || !(LOOPBACK.contains(name.group(1))
            || flags.answersTo(name.group(1))
            || (!local && ADDRESS.matcher(name.group(1)).matches()))) {
      throw new Refusal(403, "Forbidden: unknown Host; the server's --http-name adds one");
    }
    String origin = headers.getFirst("Origin");
    if (origin != null && !Text.lower(origin).equals("http://" + host)) {
      throw new Refusal(403, "Forbidden: foreign Origin");
    }
  }

  ApiKey requireKey(Headers headers, Answer answer) {
    String[] given = Objects.toString(headers.getFirst("Authorization"), "").strip().split(" +", 2);
    ApiKey key =
        given.length == 2 && given[0].equalsIgnoreCase("Bearer")
            ? keys.admit(given[1]).orElse(null)
            : null;
    if (key == null) {
      answer.header("WWW-Authenticate", "Bearer");
      throw new Refusal(401, "Unauthorized");
    }
    String tenant = headers.getFirst("X-Tenant-Id");
    if (tenant != null && !tenant.equals(key.tenant())) {
      throw new Refusal(400, "X-Tenant-Id is not the key's tenant");
    }
    charge(key, 1, answer);
    return key;
  }

  void charge(ApiKey key, int messages, Answer answer) {
    if (!affords(key, messages)) {
      answer.header("Retry-After", "1");
      throw new Refusal(429, "Too Many Requests");
    }
  }

  private synchronized boolean affords(ApiKey key, int messages) {
    long now = System.nanoTime();
    long second = TimeUnit.SECONDS.toNanos(1);
    long debt =
        Math.max(0, debts.getOrDefault(key.id(), now) - now) + messages * second / flags.rate();
    boolean affords = debt <= BURST_SECONDS * second;
    if (affords) {
      debts.put(key.id(), now + debt);
    }
    return affords;
  }
}
