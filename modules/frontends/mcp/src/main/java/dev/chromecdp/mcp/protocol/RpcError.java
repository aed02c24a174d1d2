package dev.chromecdp.mcp.protocol;

import dev.chromecdp.core.Json;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A request that is answered with a JSON-RPC error. */
public final class RpcError extends RuntimeException {
  public static final int PARSE = -32700;
  public static final int INVALID_REQUEST = -32600;
  public static final int NO_SUCH_METHOD = -32601;
  public static final int INVALID_PARAMS = -32602;
  public static final int INTERNAL = -32603;
  public static final int HEADER_MISMATCH = -32020;
  public static final int UNSUPPORTED_VERSION = -32022;

  private static final long serialVersionUID = 1;

  private final int code;
  private final transient @Nullable Object data;

  public RpcError(int code, String message) {
    this(code, message, null);
  }

  RpcError(int code, String message, @Nullable Object data) {
    super(message, null, false, false);
    this.code = code;
    this.data = data;
  }

  public int code() {
    return code;
  }

  /** The response to a message, whose id is null if it has none that can be read. */
  public Map<String, Object> answering(JsonNode message) {
    JsonNode id = message.path("id");
    return Json.object(
        "jsonrpc",
        "2.0",
        "id",
        RpcMessage.isId(id) ? id : tools.jackson.databind.node.NullNode.getInstance(),
        "error",
        Json.object("code", code, "message", getMessage(), "data", data));
  }
}
