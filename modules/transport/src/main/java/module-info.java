/** Finds or launches a browser, and speaks the DevTools protocol (CDP) to it. */
module dev.chromecdp.transport {
  requires transitive dev.chromecdp.core;
  requires org.java_websocket;

  exports dev.chromecdp.transport;
  exports dev.chromecdp.transport.extension;

  opens dev.chromecdp.transport.extension;
}
