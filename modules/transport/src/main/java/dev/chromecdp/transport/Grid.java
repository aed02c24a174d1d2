package dev.chromecdp.transport;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Masking;
import dev.chromecdp.core.Text;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** A Selenium Grid, to which we speak just enough W3C WebDriver to borrow browsers. */
public final class Grid {
  private static final Duration USUAL_ANSWER = Duration.ofSeconds(10);

  /** Longer than a hub keeps a request in its queue, so that no session begins unheard of. */
  private static final Duration LONGEST_QUEUE = Duration.ofMinutes(6);

  private static final List<String> BROWSERS = List.of("chrome", "MicrosoftEdge");

  private final URI address;

  /** What the nodes that are up can run at once, of the first browser that speaks CDP. */
  public record Capacity(String browser, int sessions) {}

  /** Reads an address as users give it. A password in it is a secret from here on. */
  public Grid(String text) {
    try {
      address = new URI((text.contains("://") ? text : "http://" + text).replaceFirst("/+$", ""));
    } catch (URISyntaxException _) {
      throw notAnAddress();
    }
    if (address.getHost() == null || !address.getScheme().matches("https?")) {
      throw notAnAddress();
    }
    if (address.getUserInfo() != null) {
      Masking.add(address.getRawUserInfo());
    }
  }

  public String label() {
    return address.getHost() + (address.getPort() < 0 ? "" : ":" + address.getPort());
  }

  public Capacity capacity() {
    List<JsonNode> nodes =
        ask("GET", "/status", null, USUAL_ANSWER)
            .path("nodes")
            .valueStream()
            .filter(node -> node.path("availability").asString("").equals("UP"))
            .toList();
    return BROWSERS.stream()
        .map(name -> new Capacity(name, nodes.stream().mapToInt(node -> slots(node, name)).sum()))
        .filter(capacity -> capacity.sessions > 0)
        .findFirst()
        .orElseThrow(() -> failure("no node with Chrome or Edge is up"));
  }

  public void release(String session) {
    try {
      var _ = ask("DELETE", "/session/" + session, null, USUAL_ANSWER);
    } catch (Failure _) {
      // It has ended already, or cannot be reached, and then its node ends it for being idle.
    }
  }

  /** Whether the hub says that it has no such session, or cannot reach its node. */
  boolean hasLost(String session) {
    try {
      var _ = ask("GET", "/session/" + session + "/timeouts", null, USUAL_ANSWER);
      return false;
    } catch (Failure failure) {
      return failure.evidence().containsKey("status");
    }
  }

  /** Waits for a new session, and gives the hub's account of it. */
  JsonNode begin(String browser) {
    Map<String, Object> wanted =
        Json.object(
            "browserName",
            browser,
            // Otherwise the driver would answer dialogs that a step means to answer.
            "unhandledPromptBehavior",
            "ignore");
    return ask(
        "POST", "/session", Map.of("capabilities", Map.of("alwaysMatch", wanted)), LONGEST_QUEUE);
  }

  /**
   * The host that a node names is its own idea. The hub passes the socket on, and can be reached.
   */
  URI socket(URI named) {
    return URI.create(
        (address.getScheme().equals("https") ? "wss://" : "ws://") + label() + named.getRawPath());
  }

  Map<String, String> headers() {
    String user = address.getUserInfo();
    return user == null
        ? Map.of()
        : Map.of(
            "Authorization", "Basic " + Base64.getEncoder().encodeToString(user.getBytes(UTF_8)));
  }

  Failure failure(String reason) {
    return new Failure(
            ErrorCode.CONNECTION_FAILED,
            "the Grid at %s gave no browser: %s".formatted(label(), reason),
            "check the address, and the nodes on the hub's status page")
        .with("endpoint", label());
  }

  private JsonNode ask(String method, String path, @Nullable Object body, Duration longest) {
    try {
      URI whole = URI.create(address.getScheme() + "://" + label() + address.getRawPath() + path);
      var request = (HttpURLConnection) whole.toURL().openConnection(Proxy.NO_PROXY);
      try {
        request.setRequestMethod(method);
        request.setInstanceFollowRedirects(false);
        request.setConnectTimeout((int) USUAL_ANSWER.toMillis());
        request.setReadTimeout((int) longest.toMillis());
        headers().forEach(request::setRequestProperty);
        if (body != null) {
          byte[] content = Json.write(body).getBytes(UTF_8);
          request.setRequestProperty("Content-Type", "application/json; charset=utf-8");
          request.setFixedLengthStreamingMode(content.length); // So that it is never sent twice.
          request.setDoOutput(true);
          request.getOutputStream().write(content);
        }
        return answer(request);
      } finally {
        request.disconnect();
      }
    } catch (IOException e) {
      throw failure(
          e instanceof UnknownHostException ? "no such host" : String.valueOf(e.getMessage()));
    } catch (JacksonException _) {
      throw failure("what listens there is not a Selenium Grid");
    }
  }

  private JsonNode answer(HttpURLConnection request) throws IOException {
    int status = request.getResponseCode();
    if (status == HttpURLConnection.HTTP_UNAUTHORIZED) {
      throw failure("it wants a user and password, as in http://user:password@" + label());
    }
    InputStream content = status < 400 ? request.getInputStream() : request.getErrorStream();
    JsonNode value =
        Json.parse(content == null ? "{}" : new String(content.readNBytes(64 << 20), UTF_8))
            .path("value");
    if (status >= 300) {
      String reason =
          value.path("message").asString("").lines().findFirst().orElse("status " + status);
      throw failure(Text.cut(reason, 400)).with("status", status);
    }
    return value;
  }

  private static int slots(JsonNode node, String browser) {
    long slots =
        node.path("slots")
            .valueStream()
            .filter(
                slot -> slot.at("/stereotype/browserName").asString("").equalsIgnoreCase(browser))
            .count();
    return (int) Math.min(slots, node.path("maxSessions").asInt(1));
  }

  private static Failure notAnAddress() {
    return Failure.usage(
        "--grid needs an http or https address", "give the hub's, such as http://localhost:4444");
  }
}
