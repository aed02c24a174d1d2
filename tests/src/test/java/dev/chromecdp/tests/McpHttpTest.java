package dev.chromecdp.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Json;
import dev.chromecdp.testkit.BrowserTest;
import dev.chromecdp.testkit.Chromium;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class McpHttpTest extends BrowserTest {
  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private URI endpoint;

  @Test
  void aKeyIsKeptAsAHashAndCanBeRotated() throws IOException {
    String key = key("read");
    JsonNode listed = Json.parse(text("admin", "keys", "list", "--json")).get(0);
    Path store = home.resolve(".local/state/chrome-cdp/auth/api-keys.jsonl");
    assertEquals(
        List.of("keyId", "tenantId", "scopes", "createdAt", "description"),
        List.copyOf(listed.propertyNames()));
    assertLacks(Files.readString(store), key.substring(key.length() - 20));
    assertEquals("rw-------", PosixFilePermissions.toString(Files.getPosixFilePermissions(store)));
    assertEquals("", text("admin", "keys", "list"));

    String id = listed.path("keyId").asString();
    assertTrue(text("admin", "keys", "rotate", id).matches("oc_live_acme_\\w{40}"));
    JsonNode both = Json.parse(text("admin", "keys", "list", "--json"));
    assertTrue(both.get(0).has("revokedAt") && !both.get(1).has("revokedAt"));
    assertEquals(listed.path("scopes"), both.get(1).path("scopes"));
    assertEquals("", text("admin", "keys", "revoke", id));
    fails(ErrorCode.GENERIC, "admin", "keys", "rotate", id);
    fails(ErrorCode.GENERIC, "admin", "keys", "revoke", "k_none");
  }

  @Test
  void onlyAKeyGetsInAndOnlyAsFarAsItsScope() throws Exception {
    String tab =
        open(
            "<button onclick='n++'>Go</button><script>var n = 0, down = 0; onkeydown = () =>"
                + " down++; onkeyup = () => down--</script>");
    String reader = key("read");
    String writer = key("write");
    try (McpUser user = new McpUser(home, chromium)) {
      endpoint = user.http("--http-rate", "4");
      String greeting = McpUser.greeting();
      assertEquals(401, post(greeting, reader + "x").statusCode());
      assertEquals(403, post(greeting, reader, "Origin", "http://page.test").statusCode());
      assertEquals(400, post("{", reader).statusCode());
      assertEquals(413, post(" ".repeat((10 << 20) + 1), reader).statusCode());
      try (Socket socket = new Socket(endpoint.getHost(), endpoint.getPort())) {
        socket
            .getOutputStream()
            .write("GET /health HTTP/1.1\r\nHost: page.test\r\n\r\n".getBytes(UTF_8));
        assertEquals("HTTP/1.1 403", new String(socket.getInputStream().readNBytes(12), UTF_8));
      }

      String click = call("click", "{'selector':'button'}");
      String[] reading = session(reader);
      String[] writing = session(writer);
      String use = call("tabs", "{'action':'use','target':'%s'}".formatted(tab));
      assertHas(post(use, writer, writing).body(), "target_not_found");
      assertHas(
          post(call("snapshot", "{'workspace':'other'}"), writer, writing).body(), "cannot leave");
      ok("workspace", "grant", "acme", tab);
      ok("--workspace", "acme", "use", tab);
      assertHas(post(click, reader, reading).body(), "read-only");
      assertEquals(404, post(click, reader, writing).statusCode());
      assertEquals("0", page("n"));
      post(click, writer, writing);
      assertEquals("1", page("n"));
      assertHas(post(call("screenshot", "{}"), reader, reading).body(), "image/png");
      assertHas(get("/metrics"), "tool_calls_total{tool=\"chrome_cdp_click\",outcome=\"ok\"} 1\n");
      assertHas(get("/health"), "\"ok\"");

      var held =
          http.sendAsync(
              request(call("key", "{'keys':'a','hold':'25s'}"), writer, writing),
              BodyHandlers.ofString());
      eventually("1", "down");
      String id = Json.parse(text("admin", "keys", "list", "--json")).at("/1/keyId").asString();
      text("admin", "keys", "revoke", id);
      assertEquals(401, post(click, writer, writing).statusCode());
      eventually("0", "down");
      assertHas(held.get().body(), "cancelled");

      String pings = String.join(",", Collections.nCopies(30, McpUser.request(3, "ping", "{}")));
      assertEquals(429, post("[" + pings + "]", reader, reading).statusCode());
    }
  }

  @Test
  void aHeadlessOnlyKeyIsKeptFromABrowserWithWindows() throws Exception {
    fails(
        ErrorCode.USAGE, "admin", "keys", "create", "--tenant", "acme", "--scope", "headless-only");
    String key = key("write,headless-only");
    assertHas(text("admin", "keys", "list", "--json"), "[\"write\",\"headless-only\"]");
    String list = call("tabs", "{'action':'list'}");
    try (McpUser user = new McpUser(home, chromium)) {
      endpoint = user.http();
      assertHas(post(list, key, session(key)).body(), "\"tabs\":[]");
    }
    try (Screen screen = new Screen();
        Chromium windowed = new Chromium(screen.variables());
        McpUser user = new McpUser(home, windowed)) {
      endpoint = user.http();
      assertHas(post(list, key, session(key)).body(), "the browser has windows");
      String free = key("write");
      assertHas(post(list, free, session(free)).body(), "\"tabs\":[]");
    }
  }

  @Test
  void anIdleServerEnds() throws IOException {
    try (McpUser user = new McpUser(home, chromium)) {
      user.http("--idle-timeout", "100ms");
      assertEquals(
          0, Deadline.in(Duration.ofSeconds(20)).await(user.latest().onExit(), "it").exitValue());
    }
  }

  private String key(String scope) {
    return text("admin", "keys", "create", "--tenant", "acme", "--scope", scope);
  }

  private static String call(String tool, String arguments) {
    return McpUser.request(2, "tools/call", McpUser.toolCall(tool, arguments));
  }

  private String[] session(String key) throws Exception {
    String id = post(McpUser.greeting(), key).headers().firstValue("Mcp-Session-Id").orElseThrow();
    return new String[] {"Mcp-Session-Id", id};
  }

  private String get(String path) throws Exception {
    return http.send(
            HttpRequest.newBuilder(endpoint.resolve(path)).build(), BodyHandlers.ofString())
        .body();
  }

  private HttpResponse<String> post(String body, String key, String... header) throws Exception {
    return http.send(request(body, key, header), BodyHandlers.ofString());
  }

  private HttpRequest request(String body, String key, String... header) {
    HttpRequest.Builder request =
        HttpRequest.newBuilder(endpoint)
            .header("Authorization", "Bearer " + key)
            .header("Accept", "application/json, text/event-stream")
            .POST(HttpRequest.BodyPublishers.ofString(body));
    return (header.length == 0 ? request : request.headers(header)).build();
  }
}
