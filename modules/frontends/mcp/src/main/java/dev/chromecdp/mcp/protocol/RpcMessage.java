package dev.chromecdp.mcp.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.chromecdp.core.Json;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/**
 * A client's request or notification. From 2026-07-28 each request names its version and the
 * client's capabilities, and is called stateless here. Earlier ones rely on {@code initialize}.
 */
public record RpcMessage(JsonNode json) {
  /** In bytes, on either transport. */
  public static final int LONGEST = 10 << 20;

  public static final String STATELESS = "2026-07-28";
  public static final List<String> WITH_HANDSHAKE =
      List.of("2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05");

  static final String META = "io.modelcontextprotocol/";

  /** Reads one message, or a batch of them. */
  public static JsonNode parse(byte[] bytes) {
    try {
      String text = UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
      JsonNode json = Json.parse(text.startsWith("\uFEFF") ? text.substring(1) : text);
      if (!json.isMissingNode()) {
        return json;
      }
    } catch (JacksonException | java.nio.charset.CharacterCodingException _) {
      // The parser's message would repeat what was sent, which may be a password.
    }
    throw new RpcError(RpcError.PARSE, "the message is not JSON in UTF-8");
  }

  public static RpcError tooLong() {
    return new RpcError(RpcError.INVALID_REQUEST, "a message is at most 10 MiB");
  }

  public static RpcError unsupported(String version) {
    return new RpcError(
        RpcError.UNSUPPORTED_VERSION,
        "unsupported protocol version",
        Json.object("supported", versions(), "requested", version));
  }

  static List<String> versions() {
    return Stream.concat(Stream.of(STATELESS), WITH_HANDSHAKE.stream()).toList();
  }

  static boolean isId(JsonNode id) {
    return id.isString() || id.isNumber();
  }

  public String method() {
    return json.path("method").asString("");
  }

  public JsonNode params() {
    return json.path("params");
  }

  public boolean isRequest() {
    return json.has("id") && json.has("method");
  }

  public boolean isStateless() {
    return method().equals("server/discover") || !meta("protocolVersion").isMissingNode();
  }

  /** The version that a stateless request names, or "". */
  public String version() {
    return meta("protocolVersion").asString("");
  }

  /** Refuses what is not JSON-RPC, and a stateless request that does not say enough of itself. */
  public void check() {
    if (!json.path("jsonrpc").asString("").equals("2.0")
        || !json.path("method").isString()
        || (json.has("id") && !isId(id()))) {
      throw new RpcError(
          RpcError.INVALID_REQUEST,
          "expected jsonrpc \"2.0\", a method, and a string or number as id");
    } else if (!isRequest()) {
      return;
    } else if (json.hasNonNull("params") && !params().isObject()) {
      throw new RpcError(RpcError.INVALID_PARAMS, "params must be an object");
    } else if (isStateless() && (version().isEmpty() || !capabilities().isObject())) {
      throw lacksMeta();
    } else if (isStateless() && !version().equals(STATELESS)) {
      throw unsupported(version());
    }
  }

  public static RpcError lacksMeta() {
    return new RpcError(
        RpcError.INVALID_PARAMS,
        "_meta needs %1$sprotocolVersion and %1$sclientCapabilities".formatted(META));
  }

  JsonNode id() {
    return json.path("id");
  }

  JsonNode capabilities() {
    return meta("clientCapabilities");
  }

  private JsonNode meta(String key) {
    return params().path("_meta").path(META + key);
  }
}
