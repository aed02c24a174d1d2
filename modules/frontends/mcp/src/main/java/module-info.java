/** The MCP server, over stdio and HTTP, and the keys that HTTP asks for. */
@SuppressWarnings("module") // The tests are built later.
open module dev.chromecdp.mcp {
  requires dev.chromecdp.client;
  requires jdk.httpserver;

  exports dev.chromecdp.mcp.tools to
      dev.chromecdp.tests;

  provides dev.chromecdp.verbs.Verb with
      dev.chromecdp.mcp.Serve,
      dev.chromecdp.mcp.keys.KeysCreate,
      dev.chromecdp.mcp.keys.KeysList,
      dev.chromecdp.mcp.keys.KeysRevoke,
      dev.chromecdp.mcp.keys.KeysRotate;
}
